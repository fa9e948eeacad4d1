#pragma once

#include <QWidget>

#include <memory>
#include <set>
#include <vector>

#include "core/setup.h"

namespace Ui {
class SeatRowForm;
}

namespace vimanam {

class TeamEditor;

/// A row for each seat: its colour, its name, who plays it, real throws and the coach.
class SeatEditor : public QWidget {
    Q_OBJECT

public:
    explicit SeatEditor(QWidget* parent = nullptr);
    ~SeatEditor() override;

    void setSeats(std::vector<SeatSetup> seats);
    [[nodiscard]] const std::vector<SeatSetup>& seats() const { return seats_; }
    void setCoached(std::set<Seat> seats);
    [[nodiscard]] const std::set<Seat>& coached() const { return coached_; }

signals:
    void edited();

private:
    void addRow();
    void readRow(Seat seat);
    void refresh();

    std::vector<SeatSetup> seats_;
    std::set<Seat> coached_;
    std::vector<std::unique_ptr<Ui::SeatRowForm>> rows_;
    TeamEditor* teams_ = nullptr;
};

}  // namespace vimanam
