#include "gui/start/pace.h"

#include <QCoreApplication>

#include <algorithm>

#include "ai/computer.h"
#include "core/match.h"
#include "gui/board/timeline.h"

namespace vimanam {

Pace paceOf(const Setup& setup) {
    constexpr double secondsToThrow = 1;
    constexpr double secondsToChoose = 3;
    Match match(setup);
    const Rules& rules = match.rules();
    Pace pace;
    while (!match.state().isOver()) {
        const State state = match.state();
        const int index = match.cursor();
        const bool asks = setup.seats[state.position.mover()].player == Player::Human &&
                          (!state.pending || match.moves().size() > 1);
        if (asks && state.pending && !pace.secondsToFirstChoice) {
            pace.secondsToFirstChoice = pace.seconds;
        }
        if (state.pending) {
            match.play(chooseMove(rules, state.position, *state.pending, Player::Casual,
                                  hashOf(state.position) + state.throws));
        } else {
            match.play(Toss{match.nextThrow()});
        }
        const Timeline shown(rules, announcementOf(match, index, {}, !asks),
                             restingFrame(state.position));
        pace.seconds += shown.duration() / 1000.0;
        if (asks) {
            pace.seconds += state.pending ? secondsToChoose : secondsToThrow;
        }
    }
    return pace;
}

double usualMinutes(Setup setup, const CancelFlag& cancelled) {
    constexpr int games = 16;
    setup.start.reset();
    double seconds = 0;
    for (int game = 1; game <= games && !cancelled; ++game) {
        setup.seed = game;
        seconds += paceOf(setup).seconds;
    }
    return seconds / games / 60;
}

QString minutesText(double minutes) {
    const int unit = minutes < 12.5 ? 1 : 5;
    const int rounded = std::max(1, qRound(minutes / unit) * unit);
    return QCoreApplication::translate("Pace", "about %n minute(s)", nullptr, rounded);
}

}  // namespace vimanam
