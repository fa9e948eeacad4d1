#include "gui/play/move_picker.h"

#include <algorithm>

#include "app/wording/narrator.h"
#include "gui/board/meant_move.h"

namespace vimanam {
namespace {

template <typename Wanted>
std::vector<int> movesWhere(const MoveList& moves, Wanted wanted) {
    std::vector<int> found;
    for (int index = 0; index < moves.size(); ++index) {
        if (!moves[index].isPass() && wanted(moves[index])) {
            found.push_back(index);
        }
    }
    return found;
}

}  // namespace

MovePicker::MovePicker(const Controller& controller, const Advisor& advisor)
    : controller_(controller) {
    connect(&controller, &Controller::changed, this, [this] {
        highlighted_.reset();
        remark_.clear();
    });
    connect(&advisor, &Advisor::changed, this, [this] { remark_.clear(); });
}

bool MovePicker::isChoosing() const {
    return controller_.phase() == Phase::AwaitingMove;
}

std::vector<int> MovePicker::movesOf(Piece piece) const {
    const Match& match = controller_.match();
    return movesWhere(match.moves(), [&](Move move) { return makesMove(match, piece, move); });
}

std::vector<int> MovePicker::movesTo(const Hit& hit) const {
    const Match& match = controller_.match();
    return movesWhere(match.moves(), [&](Move move) { return isLandingOf(match, hit, move); });
}

void MovePicker::point(const Hit& hit) {
    if (isChoosing()) {
        const std::vector<int> moves = movesMeant(controller_.match(), hit);
        highlight(moves.size() == 1 ? std::optional(moves.front()) : std::nullopt);
    }
}

void MovePicker::click(const Hit& hit) {
    if (controller_.phase() == Phase::AwaitingThrow && hit.piece) {
        say(tr("Throw first. Then you can move."));
    }
    if (!isChoosing()) {
        return;
    }
    const Match& match = controller_.match();
    const MoveList moves = match.moves();
    const std::vector<int> meant = movesMeant(controller_.match(), hit);
    const Seat mover = match.state().position.mover();
    // A piece with several moves is the only one that can move, so a square speaks of it.
    const bool onePieceRoams = movesOf({mover, moves[0].piece()}).size() > 1;
    if (meant.size() == 1) {
        emit picked(moves[meant.front()]);
    } else if (!meant.empty()) {
        say(onePieceRoams ? tr("Now pick the square that it should go to.")
                          : tr("More than one piece can go there. Pick the piece."));
    } else if (hit.piece && hit.piece->seat == mover) {
        say(whyNot(hit.piece->index, std::nullopt));
    } else if (hit.square && onePieceRoams) {
        say(whyNot(moves[0].piece(), hit.square));
    } else if (hit.piece) {
        say(Narrator(match).notYours(*hit.piece));
    }
}

void MovePicker::drop(Piece piece, const Hit& hit) {
    if (!isChoosing()) {
        return;
    }
    const std::vector<int> own = movesOf(piece);
    for (const int index : movesTo(hit)) {
        if (std::find(own.begin(), own.end(), index) != own.end()) {
            emit carried(controller_.match().moves()[index]);
            return;
        }
    }
    say(whyNot(piece.index, own.empty() ? std::nullopt : hit.square));
}

QString MovePicker::whyNot(int piece, std::optional<SquareId> square) const {
    const Match& match = controller_.match();
    const State& state = match.state();
    const Route& route = match.rules().board().routes[state.position.mover()];
    std::optional<int> target;
    if (const auto found = std::find(route.squares.begin(), route.squares.end(), square);
        found != route.squares.end()) {
        target = route.firstStep + static_cast<int>(found - route.squares.begin());
    }
    const std::optional<Refusal> refusal =
        match.rules().whyNot(state.position, state.pending.value_or(Throw{}), piece, target);
    return Narrator(match).refusal(refusal.value_or(Refusal::WrongDistance), piece);
}

void MovePicker::highlight(std::optional<int> move) {
    if (isChoosing() && std::exchange(highlighted_, move) != move) {
        emit changed();
    }
}

void MovePicker::remindToMove() {
    if (isChoosing()) {
        say(tr("You have already thrown. Pick a move, or press its number."));
    }
}

void MovePicker::say(const QString& remark) {
    remark_ = remark;
    emit changed();
}

}  // namespace vimanam
