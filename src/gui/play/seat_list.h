#pragma once

#include <QAbstractButton>

#include <optional>
#include <vector>

#include "core/setup.h"

namespace vimanam {

/// What a seat's card says.
struct SeatSummary {
    Colour colour = Colour::Gold;
    QString name;
    /// The name with a computer's level, for a wide card.
    QString title;
    QString status;
    QString briefStatus;
    /// The sprite at the card's end: a lock or a crown. It may be empty.
    std::string_view badge;
    bool toPlay = false;
    /// Its wins in a contest. It may be empty.
    QString contestScore;

    bool operator==(const SeatSummary&) const = default;
};

class SeatCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit SeatCard(QWidget* parent);

    void present(const SeatSummary& summary, bool compact);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SeatSummary summary_;
    bool compact_ = false;
};

/// A card for each seat: one above the other for two, and two abreast for more.
class SeatList : public QWidget {
    Q_OBJECT

public:
    explicit SeatList(QWidget* parent = nullptr);

    void setSeats(const std::vector<SeatSummary>& seats);

signals:
    void clicked();

private:
    std::vector<SeatCard*> cards_;
    std::size_t shown_ = 0;
};

}  // namespace vimanam
