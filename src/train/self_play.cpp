#include "train/self_play.h"

#include <algorithm>
#include <utility>

#include "ai/greedy.h"
#include "ai/prospects.h"

namespace vimanam::train {
namespace {

/// An untrained network can keep a game going for a very long time.
constexpr std::size_t longestGame = 3000;
constexpr double randomMoveChance = 0.04;
/// The share of games in which one seat plays half of its moves greedily.
constexpr double carelessGameChance = 0.2;

/// A game that is as good as decided has little left to teach, so most are then dropped.
constexpr float decided = 0.985F;
constexpr double wholeGameChance = 0.3;

/// What followed one position of the game.
struct Sequel {
    /// The evaluation of the next position.
    Chances next{};
    bool wasBest = true;
};

}  // namespace

PlayedGame playForExamples(const Rules& rules, const Evaluator& evaluator, float lambda,
                           Random& random) {
    const int seats = rules.traits().seats;
    const Seat careless = random.fraction() < carelessGameChance ? random.below(seats) : seats;
    const bool whole = random.fraction() < wholeGameChance;
    std::vector<Example> examples;
    std::vector<Sequel> sequels;
    Position position = rules.start();
    while (!position.isOver() && examples.size() < longestGame) {
        const Throw thrown = rules.dice().fromBits(random.next());
        const Prospects prospects = prospectsOf(rules, evaluator, position, thrown);
        Move move = prospects.best.move;
        if (random.fraction() < randomMoveChance) {
            const MoveList moves = rules.moves(position, thrown);
            move = moves[random.below(moves.size())];
        } else if (position.mover() == careless && random.below(2) == 0) {
            move = greedyMove(rules, position, thrown);
        }
        examples.push_back({position, prospects.average});
        sequels.push_back({prospects.best.chances, move == prospects.best.move});
        position = rules.after(position, thrown, move);
        if (!whole && std::ranges::max(prospects.average) > decided) {
            break;
        }
    }
    Average squareError;
    for (std::size_t later = examples.size() - 1; later > 0; --later) {
        const Sequel& sequel = sequels[later - 1];
        for (Seat seat = 0; seat < seats && sequel.wasBest; ++seat) {
            const float error = examples[later].target[seat] - sequel.next[seat];
            examples[later - 1].target[seat] += lambda * error;
            squareError.add(error * error);
        }
    }
    return {std::move(examples), squareError};
}

}  // namespace vimanam::train
