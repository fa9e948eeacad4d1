#include "app/play/game_choice.h"

#include <QDateTime>

#include <algorithm>
#include <utility>

#include "app/play/contest.h"
#include "games/catalogue.h"

namespace vimanam {

void GameChoice::setSeatCount(int count) {
    std::vector<SeatSetup>& seats = setup.seats;
    setup.rules.setSeats(count);
    const Player last = seats.back().player;
    seats.insert(seats.end(), spareSeats.begin(), spareSeats.end());
    seats.resize(std::max<std::size_t>(seats.size(), count), {.player = last});
    spareSeats.assign(seats.begin() + count, seats.end());
    seats.resize(count);
    keepColoursApart(seats, 0);
    if (first >= count) {
        first = 0;
    }
}

GameChoice standardChoice() {
    GameChoice choice{Setup(RuleSet(catalogue(), "quick"))};
    choice.setup.seats[1].player = Player::Casual;
    return choice;
}

GameChoice choiceForTwo(GameChoice choice, bool againstComputer) {
    std::vector<SeatSetup>& seats = choice.setup.seats;
    const auto computer = std::find_if(seats.begin(), seats.end(), [](const SeatSetup& seat) {
        return seat.player != Player::Human;
    });
    const Player level = computer == seats.end() ? Player::Casual : computer->player;
    choice.setup.rules.setSeats(2);
    seats.resize(2);
    for (const Seat seat : {0, 1}) {
        const Player player = seat == 1 && againstComputer ? level : Player::Human;
        const bool sameKind = (player == Player::Human) == (seats[seat].player == Player::Human);
        seats[seat] = {sameKind ? seats[seat].name : "", seats[seat].colour, player};
    }
    keepColoursApart(seats, 0);
    if (choice.first > 1) {
        choice.first = 0;
    }
    return choice;
}

GameChoice rematchChoice(const Match& match) {
    const Position& start = match.stateAt(0).position;
    GameChoice next{match.setup(), start.isOver() ? 0 : start.seatAfter(start.mover()),
                    headStartsOf(match).value_or(HeadStarts{})};
    if (!contestWinner(match)) {
        next.wins = contestWins(match, match.cursor());
    }
    if (next.setup.contest.bestOf > 1 && !match.rules().traits().anyoneMayStart) {
        std::swap(next.setup.seats[0], next.setup.seats[1]);
        std::swap(next.wins[0], next.wins[1]);
    }
    return next;
}

std::vector<int> rollForFirst(int seats, std::uint64_t seed) {
    Random random(~seed);
    std::vector<int> faces(seats);
    do {
        std::generate(faces.begin(), faces.end(), [&random] { return random.below(6) + 1; });
    } while (std::count(faces.begin(), faces.end(), *std::max_element(faces.begin(), faces.end())) >
             1);
    return faces;
}

Match startedNow(Setup setup) {
    Match match(std::move(setup));
    match.started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    return match;
}

Match newMatch(const GameChoice& choice, std::uint64_t seed) {
    Setup setup = choice.setup;
    setup.seed = seed;
    setup.start.reset();
    const std::vector<int> faces = rollForFirst(setup.rules.seats(), seed);
    const Seat first = choice.first.value_or(
        static_cast<Seat>(std::max_element(faces.begin(), faces.end()) - faces.begin()));
    const std::shared_ptr<const Rules> rules = setup.rules.build();
    Position start =
        choice.from.value_or(startWith(*rules, choice.headStarts).value_or(rules->start()));
    if (rules->traits().anyoneMayStart) {
        start.setMover(first);
    }
    if (start != rules->start()) {
        setup.start = start;
    }
    const bool inContest = setup.contest.bestOf > 1 && setup.seats.size() == 2;
    setup.contest = inContest ? Contest{setup.contest.bestOf, choice.wins} : Contest{};
    return startedNow(std::move(setup));
}

void keepColoursApart(std::vector<SeatSetup>& seats, Seat kept) {
    // Whether the colour is too like that of the kept seat, or of another before `end`.
    const auto clashes = [&](Colour colour, std::ptrdiff_t end) {
        if (seats.size() == 2) {
            return isLight(colour) == isLight(seats[kept].colour);
        }
        return colour == seats[kept].colour ||
               std::any_of(seats.begin(), seats.begin() + end,
                           [colour](const SeatSetup& other) { return other.colour == colour; });
    };
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        if (seat != kept && clashes(seats[seat].colour, seat)) {
            seats[seat].colour =
                *std::find_if(allColours.begin(), allColours.end(),
                              [&](Colour each) { return !clashes(each, std::ssize(seats)); });
        }
    }
}

}  // namespace vimanam
