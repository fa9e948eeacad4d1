#pragma once

#include <QWidget>

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "app/learn/rivalry.h"
#include "app/play/head_start.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace vimanam {

/// Gives either of two seats a head start, says what it is worth, and suggests one that is fair.
class HeadStartEditor : public QWidget {
    Q_OBJECT

public:
    explicit HeadStartEditor(QWidget* parent = nullptr);

    /// Past games, for the suggestion.
    void setResults(Results results) { results_ = std::move(results); }
    /// A head start that these rules do not allow is dropped.
    void setSetup(const Setup& setup);

    /// Whether the rules allow any.
    [[nodiscard]] bool isPossible() const { return possible_.size() > 1; }
    [[nodiscard]] const HeadStarts& starts() const { return starts_; }

signals:
    void edited();

private:
    struct Row {
        QLabel* name = nullptr;
        QComboBox* piecesIn = nullptr;
        QCheckBox* gateOpen = nullptr;
    };

    void readRows();
    void suggest();
    void refresh();
    [[nodiscard]] QString chancesText() const;

    std::array<Row, 2> rows_;
    QLabel* chances_;
    QPushButton* suggest_;
    Results results_;
    std::vector<SeatSetup> seats_;
    std::shared_ptr<const Rules> rules_;
    std::vector<HeadStart> possible_;
    std::optional<Rivalry> rivalry_;
    HeadStarts starts_;
};

}  // namespace vimanam
