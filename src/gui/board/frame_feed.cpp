#include "gui/board/frame_feed.h"

namespace vimanam {

void feedFrames(const Presenter& presenter, const Controller& controller, BoardView& board,
                DiceMat& mat) {
    QObject::connect(&presenter, &Presenter::frameChanged, &board, [&] {
        if (!controller.hasGame()) {
            board.setGame(nullptr, {});
            return;
        }
        const Match& match = controller.match();
        const std::vector<Colour> colours = coloursOf(match.setup());
        board.setGame(match.sharedRules(), colours);
        board.setFrame(presenter.frame());
        mat.setGame(match.sharedRules(), colours);
        mat.setFrame(presenter.frame().dice);
    });
}

}  // namespace vimanam
