#include "app/wording/narrator.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "app/play/contest.h"
#include "app/wording/terms.h"

namespace vimanam {
namespace {

template <typename Map>
auto wordsFor(const Map& map, typename Map::key_type key) {
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type{} : found->second;
}

Throw pendingOf(const State& state) {
    return state.pending.value_or(Throw{});
}

QString capitalised(const QString& words) {
    return words.left(1).toUpper() + words.mid(1);
}

}  // namespace

Narrator::Narrator(const Match& match)
    : match_(match), book_(phrasebookFor(match.setup().rules.game())) {}

QString Narrator::name(Seat seat) const {
    return seatName(match_.setup().seats, seat);
}

QString Narrator::everyone() const {
    QStringList names;
    for (Seat seat = 0; seat < match_.rules().traits().seats; ++seat) {
        names << name(seat);
    }
    return listText(names);
}

QString Narrator::pieceName(int piece) const {
    return book_.pieces.value(piece, book_.pieces.front());
}

Phrasebook::MoveWords Narrator::kindWords(const State& state, Move move) const {
    const Rules& rules = match_.rules();
    const Seat mover = state.position.mover();
    const Board& board = rules.board();
    const QString square =
        move.to().isOnRoute()
            ? QString::fromStdString(board.squareAt(mover, move.to().step()).label)
            : QString();
    const QStringList values{name(mover), pieceName(move.piece()), square};
    const Phrasebook::MoveWords words =
        wordsFor(book_.moves, kindOf(rules, state.position, pendingOf(state), move));
    // The brief form may begin with a piece's name.
    return {filled(words.offer, values), capitalised(filled(words.brief, values)),
            filled(words.report, values)};
}

QString Narrator::rankInLine(const Position& position, Place place) {
    std::set<int, std::greater<>> steps;
    for (const Place each : position.pieces(position.mover())) {
        if (each.isOnRoute()) {
            steps.insert(each.step());
        }
    }
    const QStringList ranks{tr("front"), tr("second"), tr("third"),    tr("fourth"),
                            tr("fifth"), tr("sixth"),  tr("seventh"),  tr("eighth"),
                            tr("ninth"), tr("tenth"),  tr("eleventh"), tr("twelfth")};
    return place.step() == *steps.rbegin()
               ? tr("back")
               : ranks.at(std::distance(steps.begin(), steps.find(place.step())));
}

Phrasebook::MoveWords Narrator::moveWords(const State& state, Move move) const {
    const Rules& rules = match_.rules();
    Phrasebook::MoveWords words = kindWords(state, move);
    if (match_.setup().floor && !move.isPass()) {
        const Seat mover = state.position.mover();
        //: From one square to another, as in "C5 to E4".
        words.brief = filled(tr("%1 to %2"), {floorName(rules.board(), mover, move.from()),
                                              floorName(rules.board(), mover, move.to())});
        words.offer = words.brief + ": " + words.offer;
        return words;
    }
    const MoveList moves = rules.moves(state.position, pendingOf(state));
    const auto readsAlike = [&](Move other) {
        return other != move && kindWords(state, other).offer == words.offer;
    };
    if (rules.traits().piecesAreAlike() && move.from().isOnRoute() &&
        std::any_of(moves.begin(), moves.end(), readsAlike)) {
        const QString rank = rankInLine(state.position, move.from());
        words.offer = filled(tr("%1: %2 %3"), {words.offer, rank, pieceName(move.piece())});
        words.brief = capitalised(rank);
    }
    return words;
}

QString Narrator::moveReport(int index) const {
    const Move* const move = std::get_if<Move>(&match_.action(index));
    if (move == nullptr || move->isPass()) {
        return {};
    }
    QStringList parts{kindWords(match_.stateAt(index), *move).report};
    std::map<Seat, int> losses;
    for (const Event& event : match_.eventsOf(index)) {
        if (event.kind == Event::Kind::Captured && book_.captureReport) {
            ++losses[event.piece.seat];
        } else if (event.kind == Event::Kind::Captured) {
            parts << filled(wordsFor(book_.events, event.kind),
                            {name(event.piece.seat), pieceName(event.piece.index)});
        }
    }
    for (const auto& [seat, count] : losses) {
        parts << filled(book_.captureReport(count), {name(seat)});
    }
    return sentences(parts);
}

QString Narrator::movePrompt(const State& state) const {
    const QString mover = name(state.position.mover());
    const MoveList moves = match_.rules().moves(state.position, pendingOf(state));
    if (!book_.enterPrompt.isEmpty() && moves[0].from().isHome()) {
        return filled(moves.size() == 1 ? book_.enterPrompt : book_.enterOrMovePrompt, {mover});
    }
    return filled(book_.movePrompt(pendingOf(state).value), {mover});
}

QString Narrator::refusal(Refusal reason, int piece) const {
    return filled(wordsFor(book_.refusals, reason).full, {{}, pieceName(piece)});
}

QString Narrator::notYours(Piece piece) const {
    return filled(book_.notYours, {name(piece.seat), pieceName(piece.index)});
}

std::vector<Phrasebook::RefusalWords> Narrator::passReasons(const State& state) const {
    std::vector<Phrasebook::RefusalWords> reasons;
    std::vector<Phrasebook::RefusalWords> ofTakenPieces;
    const Position& position = state.position;
    for (int piece = position.piecesPerSeat() - 1; piece >= 0; --piece) {
        const std::optional<Refusal> reason =
            match_.rules().whyNot(position, pendingOf(state), piece);
        if (!reason) {
            return {};  // The pass was a choice.
        }
        // A reason with no brief form is too obvious to give for a pass.
        if (const QString brief = wordsFor(book_.refusals, *reason).brief; !brief.isEmpty()) {
            (*reason == Refusal::AlreadyTaken ? ofTakenPieces : reasons)
                .push_back({brief, refusal(*reason, piece)});
        }
    }
    ofTakenPieces.erase(ofTakenPieces.begin(),
                        ofTakenPieces.end() - (ofTakenPieces.empty() ? 0 : 1));
    return reasons.empty() ? ofTakenPieces : reasons;
}

QString Narrator::throwReport(int index) const {
    return filled(tr("%1 threw %2."),
                  {name(match_.stateAt(index).position.mover()),
                   QString::number(pendingOf(match_.stateAt(index + 1)).value)});
}

QString Narrator::logEntry(int index) const {
    const Move* const move = std::get_if<Move>(&match_.action(index));
    if (move == nullptr) {
        return match_.stateAt(index + 1).resigned ? tr("The game ends here.")
                                                  : tr("Loses the move.");
    }
    const State& before = match_.stateAt(index);
    const Events events = match_.eventsOf(index);
    QStringList parts;
    if (move->isPass()) {
        const std::vector<Phrasebook::RefusalWords> reasons = passReasons(before);
        parts << tr("Passes.") << (reasons.empty() ? QString() : reasons.front().brief);
    } else {
        parts << moveReport(index);
    }
    for (const Event& event : events) {
        if (event.kind == Event::Kind::GateShut) {
            parts << filled(tr("The gate of %1 shuts."), {name(event.piece.seat)});
        }
    }
    if (happened(events, Event::Kind::GateOpened)) {
        parts << (happened(events, Event::Kind::Truce) ? tr("Truce!") : tr("The gate opens."));
    }
    if (happened(events, Event::Kind::AgainForThrow) ||
        happened(events, Event::Kind::AgainForCapture)) {
        parts << tr("Throws again.");
        if (move->isPass() && parts.size() > 2) {
            parts.removeFirst();  // The two reasons fill the line.
        }
    }
    return sentences(parts);
}

QString Narrator::explanation(int index) const {
    const Move* const move = std::get_if<Move>(&match_.action(index));
    if (move == nullptr) {
        return std::holds_alternative<Forfeit>(match_.action(index))
                   ? filled(tr("%1 failed the challenge and lost the move."),
                            {name(match_.stateAt(index).position.mover())})
                   : QString();
    }
    const State& before = match_.stateAt(index);
    const QString value = QString::number(pendingOf(before).value);
    QStringList parts;
    if (move->isPass()) {
        const std::vector<Phrasebook::RefusalWords> reasons = passReasons(before);
        const bool chosen = match_.rules().moves(before.position, pendingOf(before)).size() > 1;
        parts << filled(chosen ? tr("%1 chose to pass.") : tr("%1 could not use the %2."),
                        {name(before.position.mover()), value});
        if (!reasons.empty()) {
            parts << reasons.front().full << reasons.back().full;
        }
    }
    const Events events = match_.eventsOf(index);
    const bool truce = happened(events, Event::Kind::Truce);
    for (const Event& event : events) {
        if (!truce || event.kind != Event::Kind::GateOpened) {
            parts << filled(wordsFor(book_.events, event.kind),
                            {name(event.piece.seat), pieceName(event.piece.index), value});
        }
    }
    return sentences(parts);
}

QString Narrator::warnings(const Position& position) const {
    const Rules& rules = match_.rules();
    QStringList parts;
    if (position.repeats() + 1 == rules.traits().repeatLimit) {
        parts << book_.lastRepeat;
    }
    for (Seat seat = 0; seat < position.seats() && parts.isEmpty(); ++seat) {
        for (int piece = 0; piece < position.piecesPerSeat(); ++piece) {
            if (rules.stateOf(position, {seat, piece}) == PieceState::Hunted) {
                parts << filled(book_.hunted, {name(seat)});
            }
        }
    }
    return sentences(parts);
}

QString Narrator::status(int index, Seat seat, bool brief) const {
    return book_.status(match_.stateAt(index).position, seat, brief);
}

QString Narrator::result(int index) const {
    const Standings standings = match_.standingsAt(index);
    QStringList winners;
    for (Seat seat = 0; seat < std::ssize(standings.seats); ++seat) {
        if (standings.seats[seat].won) {
            winners << name(seat);
        }
    }
    return filled(winners.size() == 1 ? tr("%1 wins!") : tr("%1 share the win!"),
                  {listText(winners)});
}

QString Narrator::contestScore() const {
    const Contest& contest = match_.setup().contest;
    if (contest.bestOf == 1) {
        return {};
    }
    const std::array<int, 2> wins = contestWins(match_, match_.cursor());
    const Seat leader = wins[1] > wins[0] ? 1 : 0;
    const QStringList values{name(leader), QString::number(wins[leader]),
                             QString::number(wins[1 - leader])};
    if (contestWinner(match_)) {
        return filled(tr("%1 has won the match, by %2 games to %3!"), values);
    }
    return sentences({filled(wins[0] == wins[1] ? tr("The match is level, at %2 each.")
                                                : tr("%1 leads the match, %2 to %3."),
                             values),
                      tr("The first to win %1 games takes it.").arg(contest.winsNeeded())});
}

QString Narrator::progress() const {
    return match_.state().isOver()
               ? result(match_.cursor())
               : tr("This game is waiting, after %n throw(s).", nullptr, match_.state().throws);
}

}  // namespace vimanam
