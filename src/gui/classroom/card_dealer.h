#pragma once

#include <QObject>

#include <vector>

#include "app/classroom/challenger.h"
#include "app/storage/settings.h"
#include "gui/navigation/navigator.h"

namespace vimanam {

/// Turns challenges on and off, reads the deck, and puts up each card that the game waits for.
class CardDealer : public QObject {
    Q_OBJECT

public:
    CardDealer(Navigator& navigator, Controller& controller, Settings& settings);

    [[nodiscard]] bool isOn() const { return challenger_.isOn(); }
    void toggle();
    /// Each turns challenges on, and is remembered.
    void useStandardCards();
    void chooseOwnCards();

signals:
    /// isOn() may be different.
    void changed();

private:
    void remember(const QString& path);
    /// Empty, after saying why and then `consequence`, if the file cannot be read.
    [[nodiscard]] std::vector<Card> read(const QString& path, const QString& consequence) const;
    /// The teacher's file is read afresh, so that edits to it count.
    void deal();
    void load(const QString& path);
    void showCardIfDue();

    Navigator& navigator_;
    const Controller& controller_;
    Settings& settings_;
    Challenger challenger_;
};

}  // namespace vimanam
