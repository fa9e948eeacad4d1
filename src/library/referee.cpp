#include "vimanam/referee.h"

#include "core/notation.h"
#include "core/record.h"
#include "games/catalogue.h"

namespace vimanam {

struct Referee::Hidden {
    Match match;
};

std::vector<std::string> Referee::presets() {
    std::vector<std::string> names;
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            names.emplace_back(preset.name);
        }
    }
    return names;
}

Referee::Referee(const std::string& preset, const std::vector<std::string>& houseRules,
                 std::uint64_t seed) {
    RuleSet rules(catalogue(), preset);
    rules.assignAll(houseRules);
    hidden_ = std::make_unique<Hidden>(Hidden{Match(Setup(rules, seed))});
}

Referee Referee::fromRecord(const std::string& text) {
    Referee referee;
    referee.hidden_->match = parseRecord(catalogue(), text);
    return referee;
}

Referee::Referee(const Referee& other) : hidden_(std::make_unique<Hidden>(*other.hidden_)) {}

Referee& Referee::operator=(const Referee& other) {
    if (this != &other) {
        *hidden_ = *other.hidden_;
    }
    return *this;
}

Referee::~Referee() = default;

int Referee::seats() const {
    return hidden_->match.rules().traits().seats;
}

std::vector<Referee::Odds> Referee::odds() const {
    std::vector<Odds> odds;
    for (const Outcome& outcome : hidden_->match.rules().dice().outcomes()) {
        odds.push_back({outcome.thrown.value, outcome.chance});
    }
    return odds;
}

std::string Referee::position() const {
    return positionText(hidden_->match.rules(), hidden_->match.state().position);
}

void Referee::startFrom(const std::string& position) {
    Setup setup = hidden_->match.setup();
    setup.start = parsePosition(hidden_->match.rules(), position);
    hidden_->match = Match(std::move(setup));
}

bool Referee::isOver() const {
    return hidden_->match.state().isOver();
}

std::optional<int> Referee::mover() const {
    return isOver() ? std::nullopt : std::optional(hidden_->match.state().position.mover() + 1);
}

std::vector<int> Referee::winners() const {
    const Standings standings = hidden_->match.standingsAt(hidden_->match.cursor());
    std::vector<int> winners;
    for (Seat seat = 0; seat < seats(); ++seat) {
        if (standings.seats[seat].won) {
            winners.push_back(seat + 1);
        }
    }
    return winners;
}

int Referee::throwDice() {
    const Throw thrown = hidden_->match.nextThrow();
    hidden_->match.play(Toss{thrown});
    return thrown.value;
}

void Referee::enterThrow(int value) {
    Match& match = hidden_->match;
    match.play(Toss{match.rules().dice().parse(std::to_string(value)), true});
}

std::optional<int> Referee::pendingThrow() const {
    const std::optional<Throw> pending = hidden_->match.state().pending;
    return pending && !isOver() ? std::optional(pending->value) : std::nullopt;
}

std::vector<std::string> Referee::moves() const {
    std::vector<std::string> texts;
    for (const Move move : hidden_->match.moves()) {
        texts.push_back(moveText(hidden_->match.rules(), move));
    }
    return texts;
}

void Referee::play(const std::string& move) {
    Match& match = hidden_->match;
    const std::optional<int> value = pendingThrow();
    // With no throw to play, the match refuses any move and says why.
    match.play(value ? parseMove(match.rules(), match.state().position, Throw{*value}, move)
                     : Move::pass());
}

std::string Referee::record() const {
    return recordText(hidden_->match);
}

}  // namespace vimanam
