#pragma once

#include <QListView>

#include <optional>

namespace vimanam {

/// Shows a LogModel, a throw to a row. It may shrink to nothing in a low window.
class LogView : public QListView {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    /// Marks the row and keeps it in sight or, with none, follows the newest.
    void markRow(std::optional<int> row);
    void reset() override;

    [[nodiscard]] QSize sizeHint() const override { return {}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    /// Claims Up, Down and Enter, which are the game's keys elsewhere.
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    Delegate* delegate_;
    std::optional<int> marked_;
};

}  // namespace vimanam
