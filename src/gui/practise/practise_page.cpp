#include "gui/practise/practise_page.h"

#include <algorithm>

#include "app/storage/files.h"
#include "app/wording/advice_words.h"
#include "app/wording/narrator.h"
#include "app/wording/spoken.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/board/meant_move.h"
#include "gui/input/command.h"
#include "gui/platform/screen_reader.h"
#include "gui/theme/look.h"
#include "gui/theme/sizes.h"
#include "ui_practise_page.h"

namespace vimanam {
namespace {

// The rows of the list of topics.
constexpr int ownMistakesRow = 0;
constexpr int mixedPuzzlesRow = 1;
constexpr int firstThemeRow = 2;

}  // namespace

PractisePage::PractisePage(AppModel& model, QWidget* parent)
    : Page(parent),
      practice_(parsePuzzles(catalogue(), embeddedText(":/puzzles/quick.txt").toStdString()),
                model.store(), PracticeFile(model.folders().data), model.saver()),
      presenter_(practice_.controller(), model.settings()),
      ui_(std::make_unique<Ui::PractisePageForm>()),
      goOn_(addCommand(this, {.keys = {Qt::Key_Space, Qt::Key_Return, Qt::Key_PageDown}}, this,
                       &PractisePage::goOn)) {
    ui_->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    ui_->headline->setLines(2.2);
    ui_->note->setLines(4);
    ui_->note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    ui_->topic->addItems({tr("My own mistakes"), tr("Mixed puzzles"), tr("Making a cut"),
                          tr("Bringing coins in"), tr("Staying safe"), tr("Hunting"),
                          tr("Waiting for the gate"), tr("Finishing")});
    presenter_.drawOn(*ui_->board, *ui_->mat);
    // As in the game, so that the board lies the same way round in both.
    const auto showThrows = [this, &model] {
        ui_->throws->setVisible(model.preferences().throwTable);
    };
    ui_->throws->follow(practice_.controller(), presenter_);
    connect(&model.settings(), &Settings::changed, this, showThrows);
    showThrows();

    connect(&practice_, &Practice::changed, this, &PractisePage::refresh);
    connect(ui_->topic, &QComboBox::activated, this, &PractisePage::beginTopic);
    addNumberCommands(this, this, &PractisePage::pick);
    connect(ui_->moves, &ChoiceList::picked, this, &PractisePage::pick);
    connect(ui_->moves, &ChoiceList::pointed, this, &PractisePage::light);
    connect(ui_->board, &BoardView::clicked, this,
            [this](const Hit& hit) { pickOnBoard(hit, std::nullopt); });
    connect(ui_->board, &BoardView::dropped, this,
            [this](Piece piece, const Hit& hit) { pickOnBoard(hit, piece); });
    bindButton(ui_->next, goOn_);
    bindButton(ui_->leave, addCommand(this, {.keys = {Qt::Key_Escape}}, this, &PractisePage::left));
    connect(&Look::of(this), &Look::changed, this, &PractisePage::fit);
}

PractisePage::~PractisePage() = default;

std::optional<RuleSet> PractisePage::rulesInSight() const {
    const Controller& controller = practice_.controller();
    return controller.hasGame() ? std::optional(controller.match().setup().rules) : std::nullopt;
}

void PractisePage::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void PractisePage::fit() {
    const Look& look = Look::of(this);
    const int gap = pageMargin(height());
    layout()->setContentsMargins(gap, gap, gap, gap);
    layout()->setSpacing(gap);
    ui_->panel->setFixedWidth(std::clamp(width() * 30 / 100, look.scaled(320), look.scaled(400)));
    // In a low window the words need the room, and they name the throw too.
    ui_->mat->setVisible(height() >= look.scaled(660));
    ui_->mat->setFixedHeight(ui_->panel->width() / 3);
}

void PractisePage::refresh() {
    using Stage = Practice::Stage;
    const Stage stage = practice_.stage();
    const bool inReview = practice_.source() == Practice::Source::Review;
    const int puzzlesRow =
        practice_.theme() ? firstThemeRow + static_cast<int>(*practice_.theme()) : mixedPuzzlesRow;
    ui_->topic->setCurrentIndex(practice_.source() == Practice::Source::Puzzles ? puzzlesRow
                                                                                : ownMistakesRow);
    ui_->topic->setVisible(!inReview);
    ui_->title->setText(inReview ? tr("Try it again") : tr("Practise"));
    ui_->next->setText(inReview                   ? tr("Back to the review")
                       : stage == Stage::Finished ? tr("Another round")
                                                  : tr("Next"));
    setFocus();
    goOn_->setEnabled(stage == Stage::Answered || stage == Stage::Finished);
    ui_->progress->clear();
    if (stage == Stage::Searching) {
        ui_->headline->setText(tr("Your games are being looked through…"));
        ui_->note->clear();
    } else if (stage == Stage::Finished) {
        ui_->headline->setText(tr("You found %1 of %2 at the first try.")
                                   .arg(practice_.solvedAtOnce())
                                   .arg(practice_.length()));
        ui_->note->setText(practice_.solvedAtOnce() == practice_.length()
                               ? tr("Well done! Play another round, or pick something else above.")
                               : tr("The ones that you missed will come back in the next round."));
    } else {
        if (!inReview) {
            ui_->progress->setText(
                practice_.isSecondTry()
                    ? tr("You missed this one. Here it is again.")
                    : tr("Position %1 of %2").arg(practice_.index() + 1).arg(practice_.length()));
        }
        practice_.verdict() ? showVerdict(*practice_.verdict()) : showQuestion();
    }
    announceAsName(*this, sentences({ui_->headline->text(), ui_->note->text()}));
    showMoves();
}

void PractisePage::showQuestion() {
    const Match& match = practice_.controller().match();
    const State& state = match.state();
    ui_->headline->setText(filled(tr("You are %1, and you threw %2. Which move is best?"),
                                  {colourTitle(match.setup().seats[state.position.mover()].colour),
                                   QString::number(state.pending.value().value)}));
    const bool explainsPuzzles = practice_.foundNoMistakes() && practice_.index() == 0;
    ui_->note->setText(sentences(
        {explainsPuzzles ? tr("Your games have no new mistakes to practise, so here are puzzles.")
                         : QString(),
         tr("Pick a move on the board or below, or press its number.")}));
}

void PractisePage::showVerdict(const Practice::Verdict& verdict) {
    const Match& match = practice_.controller().match();
    // The points are the difference of the two percentages that are shown.
    const double best = verdict.ranking.front().winChance;
    QString headline = tr("Not quite. Move %1 gives up %n point(s) of your chance to win.", nullptr,
                          shownPercent(best) - shownPercent(best - verdict.loss()));
    if (verdict.chosen == verdict.ranking.front().move) {
        headline = tr("Yes, you found it!");
    } else if (verdict.isSolved()) {
        headline = tr("Move %1 is good enough.");
    }
    ui_->headline->setText(
        filled(headline, {QString::number(moveNumber(match, match.cursor(), verdict.chosen))}));
    ui_->note->setText(hintText(match, match.cursor(), verdict.ranking, verdict.chosen));
}

void PractisePage::showMoves() {
    const Practice::Stage stage = practice_.stage();
    std::vector<Choice> choices;
    if (stage == Practice::Stage::Asking || stage == Practice::Stage::Answered) {
        const Match& match = practice_.controller().match();
        const Narrator narrator(match);
        for (const Move move : match.moves()) {
            const Phrasebook::MoveWords words = narrator.moveWords(match.state(), move);
            choices.push_back({.number = static_cast<int>(choices.size()) + 1,
                               .text = words.offer,
                               .brief = words.brief,
                               .spoken = journeyText(narrator, move)});
            if (const auto& verdict = practice_.verdict()) {
                choices.back().figure = percentText(
                    std::ranges::find(verdict->ranking, move, &Advice::move)->winChance);
            }
        }
    }
    ui_->moves->setChoices(choices);
    ui_->board->setDraggable(stage == Practice::Stage::Asking);
    light(std::nullopt);
}

void PractisePage::light(std::optional<int> number) {
    Guides guides;
    if (practice_.controller().hasGame() && practice_.stage() != Practice::Stage::Finished) {
        const Match& match = practice_.controller().match();
        if (!number && practice_.verdict()) {
            number = moveNumber(match, match.cursor(), practice_.verdict()->ranking.front().move);
        }
        const MoveList moves = match.moves();
        guides.route = match.state().position.mover();
        guides.moves.assign(moves.begin(), moves.end());
        if (number && *number <= moves.size()) {
            guides.highlighted = *number - 1;
        }
    }
    ui_->board->setGuides(guides);
    ui_->moves->setHighlighted(number);
}

void PractisePage::beginTopic(int row) {
    if (row == ownMistakesRow) {
        practice_.beginOwnMistakes();
    } else if (row == mixedPuzzlesRow) {
        practice_.beginPuzzles(std::nullopt);
    } else {
        practice_.beginPuzzles(static_cast<PuzzleTheme>(row - firstThemeRow));
    }
}

void PractisePage::pick(int number) {
    // The 0 key is the tenth.
    const int index = number == 0 ? 9 : number - 1;
    if (index >= std::ssize(ui_->moves->numbers())) {
        return;
    }
    if (practice_.stage() == Practice::Stage::Asking) {
        practice_.answer(practice_.controller().match().moves()[index]);
    } else {
        light(index + 1);
    }
}

void PractisePage::pickOnBoard(const Hit& hit, std::optional<Piece> carried) {
    if (practice_.stage() != Practice::Stage::Asking) {
        return;
    }
    if (const std::optional<Move> move = moveMeant(practice_.controller().match(), hit, carried)) {
        practice_.answer(*move);
    } else {
        ui_->note->setText(tr("Pick one of the numbered moves."));
    }
}

void PractisePage::goOn() {
    if (practice_.source() == Practice::Source::Review) {
        emit left();
    } else if (practice_.stage() == Practice::Stage::Finished) {
        beginTopic(ui_->topic->currentIndex());
    } else {
        practice_.next();
    }
}

}  // namespace vimanam
