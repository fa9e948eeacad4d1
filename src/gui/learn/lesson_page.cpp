#include "gui/learn/lesson_page.h"

#include <algorithm>

#include "app/wording/advice_words.h"
#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "games/catalogue.h"
#include "gui/board/guide_painter.h"
#include "gui/board/hit.h"
#include "gui/board/meant_move.h"
#include "gui/input/command.h"
#include "gui/platform/screen_reader.h"
#include "gui/sound/sound_track.h"
#include "gui/theme/look.h"
#include "gui/theme/sizes.h"
#include "ui_lesson_page.h"

namespace vimanam {
namespace {

/// Whether the point is on the move's piece, its number or where it lands.
bool pointsAtMove(const Hit& hit, const Match& match, Move move) {
    return hit.badge || (hit.piece && makesMove(match, *hit.piece, move)) ||
           isLandingOf(match, hit, move);
}

}  // namespace

LessonPage::LessonPage(const Settings& settings, QWidget* parent)
    : Page(parent),
      presenter_(tutor_.controller(), settings),
      ui_(std::make_unique<Ui::LessonPageForm>()),
      back_(addCommand(this, {.keys = {Qt::Key_PageUp}}, &tutor_, &Tutor::back)) {
    ui_->setupUi(this);
    setFocusProxy(ui_->next);
    ui_->words->setLines(4);
    ui_->words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    ui_->directions->setLines(2.3);
    ui_->throws->follow(tutor_.controller(), presenter_);
    addOtherGames();
    (new SoundTrack(settings, this))->follow(tutor_.controller(), presenter_);

    presenter_.drawOn(*ui_->board, *ui_->mat);
    connect(&tutor_, &Tutor::changed, this, [this] {
        correction_.clear();
        refresh();
    });
    addNumberCommands(this, this, &LessonPage::pick);
    bindButton(ui_->next, addCommand(this, {.keys = {Qt::Key_PageDown}}, this, &LessonPage::goOn));
    bindButton(ui_->back, back_);
    bindButton(ui_->leave, addCommand(this, {.keys = {Qt::Key_Escape}}, this, &LessonPage::left));
    connect(ui_->board, &BoardView::clicked, this,
            [this](const Hit& hit) { tryMove(hit, std::nullopt); });
    connect(ui_->board, &BoardView::dropped, this,
            [this](Piece piece, const Hit& hit) { tryMove(hit, piece); });
    connect(ui_->mat, &DiceMat::clicked, this, [this] {
        if (tutor_.step().kind == LessonStep::Kind::Throw) {
            goOn();
        }
    });
    connect(&Look::of(this), &Look::changed, this, &LessonPage::fit);
}

LessonPage::~LessonPage() = default;

void LessonPage::begin(const Game& game) {
    tutor_.begin(readLesson(":/lessons/" + QString::fromStdString(std::string(game.name))));
    setFocus();
}

std::optional<RuleSet> LessonPage::rulesInSight() const {
    return tutor_.firstGame().setup.rules;
}

void LessonPage::addOtherGames() {
    QWidget* last = ui_->next;
    for (const Game& game : catalogue()) {
        auto* const button =
            new QPushButton(filled(tr("Learn %1"), {phrasebookFor(game).title}), ui_->otherGames);
        button->setProperty("role", "link");
        button->setFocusPolicy(Qt::TabFocus);
        ui_->otherGames->layout()->addWidget(button);
        setTabOrder(std::exchange(last, button), button);
        connect(button, &QPushButton::clicked, this, [this, &game] { emit lessonWanted(game); });
        connect(&tutor_, &Tutor::changed, button, [this, button, &game] {
            button->setVisible(&game != &tutor_.lesson().front().script.setup().rules.game());
        });
    }
}

void LessonPage::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void LessonPage::fit() {
    const Look& look = Look::of(this);
    const int margin = pageMargin(height());
    layout()->setContentsMargins(margin, margin, margin, margin);
    layout()->setSpacing(margin);
    ui_->panel->setFixedWidth(std::clamp(width() * 28 / 100, look.scaled(310), look.scaled(400)));
    ui_->mat->setMaximumHeight(ui_->panel->width() / 2);
    ui_->words->setStyleSheet(
        QString("font-size: %1px").arg(look.scaled(height() < 620 ? 18 : 20)));
}

void LessonPage::refresh() {
    const LessonStep& step = tutor_.step();
    ui_->part->setText(
        tr("Part %1 of %2").arg(tutor_.chapterIndex() + 1).arg(tutor_.lesson().size()));
    ui_->title->setText(tutor_.lesson()[tutor_.chapterIndex()].title);
    const QString words = correction_.isEmpty() ? step.words : correction_;
    ui_->words->setText(words);
    ui_->directions->setText(directions());
    ui_->next->setText(buttonText());
    // The button holds the focus, so it speaks for the page.
    announceAsName(*ui_->next, sentences({words, directions()}));
    if (tutor_.isAtStart() && ui_->back->hasFocus()) {
        setFocus();
    }
    back_->setEnabled(!tutor_.isAtStart());
    ui_->otherGames->setVisible(tutor_.isAtStart());
    ui_->mat->setVisible(!tutor_.isAtStart());

    const Position& position = tutor_.controller().shownState().position;
    Guides guides{.route = tutor_.isWaiting() || position.isOver() ? 0 : position.mover()};
    Layers layers;
    if (const std::optional<Seat> traced = step.route) {
        guides.route.reset();
        layers.below = [seat = *traced](QPainter& painter, const Scene& scene, const Frame&) {
            paintRoute(painter, scene, seat);
        };
    }
    ui_->board->setLayers(layers);
    const std::optional<Move> move = tutor_.wantedMove();
    guides.moves = movesOnOffer();
    if (move && !isAsking()) {
        guides.highlighted =
            static_cast<int>(std::ranges::find(guides.moves, *move) - guides.moves.begin());
    }
    ui_->board->setGuides(guides);
    ui_->board->setDraggable(move.has_value());
}

bool LessonPage::isChoosing() const {
    return tutor_.wantedMove() && tutor_.step().kind == LessonStep::Kind::Choose;
}

std::vector<Move> LessonPage::movesOnOffer() const {
    if (isChoosing()) {
        const MoveList moves = tutor_.controller().match().moves();
        return {moves.begin(), moves.end()};
    }
    const std::optional<Move> move = tutor_.wantedMove();
    return move ? std::vector{*move} : std::vector<Move>{};
}

QString LessonPage::buttonText() const {
    if (tutor_.isAtEnd()) {
        return tr("Play");
    }
    if (isAsking()) {
        return tr("Show me");
    }
    if (const std::optional<Move> move = tutor_.wantedMove()) {
        return move->isPass() ? tr("Pass") : tr("Move");
    }
    return tutor_.isWaiting() && tutor_.step().kind == LessonStep::Kind::Throw ? tr("Throw")
                                                                               : tr("Next");
}

QString LessonPage::directions() const {
    if (!tutor_.isWaiting()) {
        return {};
    }
    if (isChoosing()) {
        return isAsking() ? tr("Pick a piece in a green ring, or press its number.")
                          : tr("Now make the move with the dotted path.");
    }
    const std::optional<Move> move = tutor_.wantedMove();
    return move && !move->isPass() ? tr("Pick the piece in the green ring, or press the 1 key.")
                                   : filled(tr("Press %1, or the space bar."), {buttonText()});
}

void LessonPage::goOn() {
    if (presenter_.isAnimating()) {
        presenter_.hurry();
    } else if (tutor_.isAtEnd()) {
        emit finished(tutor_.firstGame());
    } else if (isAsking()) {
        const std::vector<Move> moves = movesOnOffer();
        explain(moves.front() == tutor_.wantedMove() ? moves.back() : moves.front(), {});
    } else {
        tutor_.advance();
    }
}

void LessonPage::pick(int number) {
    if (const std::vector<Move> moves = movesOnOffer();
        number >= 1 && number <= std::ssize(moves)) {
        choose(moves[number - 1]);
    } else {
        presenter_.hurry();
    }
}

void LessonPage::choose(Move move) {
    move == tutor_.wantedMove() ? tutor_.advance() : explain(move, tr("Not quite."));
}

void LessonPage::explain(Move worse, const QString& opening) {
    const Match& match = tutor_.controller().match();
    correction_ = sentences(
        {opening, contrastText(match, match.cursor(), tutor_.wantedMove().value(), worse)});
    refresh();
}

void LessonPage::tryMove(const Hit& hit, std::optional<Piece> carried) {
    const Match& match = tutor_.controller().match();
    const std::optional<Move> move = tutor_.wantedMove();
    if (!move || move->isPass()) {
        presenter_.hurry();
    } else if (isChoosing()) {
        if (const std::optional<Move> meant = moveMeant(match, hit, carried)) {
            choose(*meant);
        }
    } else if (pointsAtMove(hit, match, *move) && (!carried || makesMove(match, *carried, *move))) {
        goOn();
    } else {
        ui_->directions->setText(tr("In this lesson, move the piece in the green ring."));
    }
}

}  // namespace vimanam
