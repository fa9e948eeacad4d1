#pragma once

#include <QWidget>

#include <set>
#include <string>
#include <vector>

#include "core/setup.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace vimanam {

/// A line of members for each seat, folded away until it is wanted or a team has members.
class TeamEditor : public QWidget {
    Q_OBJECT

public:
    explicit TeamEditor(QWidget* parent);

    void setSeats(const std::vector<SeatSetup>& seats);

signals:
    void edited(vimanam::Seat seat, const std::vector<std::string>& members);

private:
    void setUnfolded(bool unfolded);

    QPushButton* fold_;
    QWidget* rows_;
    std::vector<QLabel*> teams_;
    std::vector<QLineEdit*> members_;
    /// The teams that were stored with more than their lines can show.
    std::set<Seat> shortened_;
};

}  // namespace vimanam
