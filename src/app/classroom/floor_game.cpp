#include "app/classroom/floor_game.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <string>

#include "app/wording/names.h"
#include "app/wording/sentences.h"
#include "app/wording/terms.h"
#include "core/board.h"
#include "core/event.h"
#include "core/setup.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

class FloorWords {
    Q_DECLARE_TR_FUNCTIONS(FloorWords)
};

/// Where each child stands. The rules cannot say, since to them all pieces are alike.
class Walkers {
public:
    explicit Walkers(const Match& match) : setup_(match.setup()) {
        const Position& start = match.stateAt(0).position;
        for (Seat seat = 0; seat < start.seats(); ++seat) {
            std::vector<Walker>& team = teams_.emplace_back();
            for (const Place place : start.pieces(seat)) {
                team.push_back({team.size(), place});
            }
        }
    }

    /// Moves whoever on that square has waited longest, and returns what to call them.
    QString walk(const Event& event) {
        std::vector<Walker>& team = teams_[event.piece.seat];
        const auto found = std::find_if(team.begin(), team.end(), [&event](const Walker& each) {
            return each.place == event.from;
        });
        const std::size_t member = found->member;
        team.erase(found);
        team.push_back({member, event.to});
        const std::vector<std::string>& members = setup_.seats[event.piece.seat].members;
        const QString name = seatName(setup_.seats, event.piece.seat);
        //: A member of a team, and the team.
        return members.size() >= team.size()
                   ? filled(FloorWords::tr("%1 (%2)"), {shownName(members[member]), name})
                   : name;
    }

private:
    struct Walker {
        std::size_t member;
        Place place;
    };

    const Setup& setup_;
    std::vector<std::vector<Walker>> teams_;
};

QString walkSentence(const Board& board, const Event& event, const QString& who) {
    const Seat seat = event.piece.seat;
    return filled(event.kind == Event::Kind::Moved ? FloorWords::tr("%1, walk from %2 to %3.")
                                                   : FloorWords::tr("%1, go back from %2 to %3."),
                  {who, floorName(board, seat, event.from), floorName(board, seat, event.to)});
}

}  // namespace

RuleSet floorRules(int teams) {
    RuleSet rules(catalogue(), "amdavad");
    rules.setSeats(teams);
    return rules;
}

QString walkText(const Match& match, int actions) {
    if (const State& state = match.stateAt(actions);
        state.pending && match.rules().moves(state.position, *state.pending).size() > 1) {
        return filled(FloorWords::tr("%1, choose who walks."),
                      {seatName(match.setup().seats, state.position.mover())});
    }
    int last = actions - 1;
    while (last >= 0 && std::holds_alternative<Toss>(match.action(last))) {
        --last;
    }
    Walkers walkers(match);
    QStringList parts;
    for (int index = 0; index <= last; ++index) {
        for (const Event& event : match.eventsOf(index)) {
            if (event.kind == Event::Kind::Moved || event.kind == Event::Kind::Captured) {
                const QString who = walkers.walk(event);
                if (index == last) {
                    parts << walkSentence(match.rules().board(), event, who);
                }
            }
        }
    }
    if (last < 0) {
        return FloorWords::tr("Walkers, stand on your team’s starting square.");
    }
    return parts.isEmpty() ? FloorWords::tr("Nobody walks this time.") : parts.join(' ');
}

bool isRoundComplete(const Match& match) {
    const State& state = match.state();
    const Seat first = match.stateAt(0).position.mover();
    return !state.pending && !state.isOver() && state.position.mover() == first &&
           (match.cursor() == 0 || match.stateAt(match.cursor() - 1).position.mover() != first);
}

std::vector<TeamRank> ranking(const Rules& rules, const Position& position) {
    std::vector<TeamRank> ranks;
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        TeamRank& rank = ranks.emplace_back(TeamRank{seat});
        for (const Place place : position.pieces(seat)) {
            rank.steps += place.isOff() ? rules.board().routes[seat].lastStep()
                                        : (place.isOnRoute() ? place.step() : 0);
        }
    }
    std::stable_sort(ranks.begin(), ranks.end(),
                     [](const TeamRank& a, const TeamRank& b) { return a.steps > b.steps; });
    for (std::size_t at = 1; at < ranks.size(); ++at) {
        ranks[at].place =
            ranks[at].steps == ranks[at - 1].steps ? ranks[at - 1].place : static_cast<int>(at) + 1;
    }
    return ranks;
}

FloorClock::FloorClock(Controller& controller) : controller_(controller) {
    timer_.setInterval(1000);
    connect(&timer_, &QTimer::timeout, this, &FloorClock::tick);
    connect(&controller, &Controller::changed, this, &FloorClock::follow);
}

bool FloorClock::isOnFloor() const {
    return controller_.hasGame() && controller_.match().setup().floor.has_value();
}

int FloorClock::secondsLeft() const {
    const Match& match = controller_.match();
    return match.secondsLeft.value_or(match.setup().floor->minutes * 60);
}

void FloorClock::setSecondsLeft(int seconds) {
    controller_.setSecondsLeft(seconds, true);
    follow();
}

void FloorClock::tick() {
    controller_.setSecondsLeft(std::max(0, secondsLeft() - 1), secondsLeft() == 1);
    follow();
}

void FloorClock::follow() {
    const bool isPlayed = isOnFloor() && !controller_.match().state().isOver();
    const bool isAway = controller_.isHeld(Hold::Paused) ||
                        (controller_.isHeld(Hold::Covered) && !controller_.isHeld(Hold::Challenge));
    if (!isPlayed || isAway || secondsLeft() == 0) {
        timer_.stop();
    } else if (!timer_.isActive()) {
        timer_.start();
    }
    controller_.setHeld(Hold::TimeUp,
                        isPlayed && secondsLeft() == 0 && isRoundComplete(controller_.match()));
    emit changed();
}

}  // namespace vimanam
