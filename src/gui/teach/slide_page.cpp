#include "gui/teach/slide_page.h"

#include <QFont>
#include <QPainter>
#include <QRectF>
#include <QSizeF>

#include <algorithm>
#include <vector>

#include "app/learn/examples.h"
#include "app/learn/lesson.h"
#include "app/play/preferences.h"
#include "app/wording/rules_text.h"
#include "app/wording/sentences.h"
#include "core/dice.h"
#include "core/rules.h"
#include "gui/board/dice_painter.h"
#include "gui/board/illustrations.h"
#include "gui/input/command.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "gui/theme/theme.h"
#include "ui_slide_page.h"

namespace vimanam {
namespace {

/// A throw with two mouths up and one with none, each beside a number. Three up would hint at
/// the commonest.
void paintTwoThrows(QPainter& painter, const Look& look, const Dice& dice, int noneUpCounts,
                    const QRectF& area) {
    QRectF row(area.topLeft(), QSizeF(area.width(), (area.height() / 2) - 6));
    for (const Throw thrown : {Throw{2}, dice.outcomes().back().thrown}) {
        const double figure = row.width() * 0.25;
        paintThrow(painter, look, dice, thrown, row.adjusted(0, 0, -figure, 0));
        const QRectF box = row.adjusted(row.width() - figure + 12, 0, 0, 0);
        drawElided(painter, box, QString("= %1").arg(thrown.value == 2 ? 2 : noneUpCounts),
                   sansFont(std::min(row.height() * 0.6, figure * 0.38), QFont::Bold),
                   look.theme().ink);
        row.translate(0, row.height() + 12);
    }
}

RuleExample entryExample(const Rules& rules) {
    const std::vector<int>& values = rules.traits().entryValues;
    return {rules.start(), rules.moves(rules.start(), {values.empty() ? 1 : values.front()})[0]};
}

void paintSlideArt(QPainter& painter, const Look& look, const Rules& rules, Slide::Art art,
                   const QRectF& area) {
    const auto example = [&](const RuleExample& shown) {
        QRectF box({}, QSizeF(shown.move ? 2.4 : 1.6, 1).scaled(area.size(), Qt::KeepAspectRatio));
        box.moveCenter(area.center());
        paintExample(painter, look.theme(), look.sprites(), rules, shown, box);
    };
    switch (art) {
    case Slide::Art::Board:
        example(exampleOf(rules, RuleTopic::Aim));
        break;
    case Slide::Art::Entering:
        example(entryExample(rules));
        break;
    case Slide::Art::Capturing:
        example(exampleOf(rules, RuleTopic::Capturing));
        break;
    case Slide::Art::Gate:
        example(exampleOf(rules, RuleTopic::Gate));
        break;
    case Slide::Art::Cloth:
        paintSpriteRow(painter, Theme::named(ThemeName::Cloth), look.sprites(),
                       {"paisley", "peacock", "sprig"}, area);
        break;
    case Slide::Art::Dice:
        paintSpriteRow(painter, look.theme(), look.sprites(),
                       {"cowrie-1", "cowrie-0", "stick-2", "stick-3"}, area);
        break;
    case Slide::Art::Throwing:
        paintTwoThrows(painter, look, rules.dice(), rules.dice().outcomes().back().thrown.value,
                       area);
        break;
    case Slide::Art::Counting:
        paintTwoThrows(painter, look, rules.dice(), 0, area);
        break;
    case Slide::Art::Clock:
        break;
    }
}

}  // namespace

SlidePage::SlidePage(QWidget* parent) : Page(parent), ui_(std::make_unique<Ui::SlidePageForm>()) {
    ui_->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    addCommand(this, {.keys = {Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Return, Qt::Key_Right}},
               this, &SlidePage::stepForward);
    addCommand(this, {.keys = {Qt::Key_PageUp, Qt::Key_Left}}, this, &SlidePage::stepBack);
    addCommand(this, {.keys = {Qt::Key_Escape}}, this, &SlidePage::left);
}

SlidePage::~SlidePage() = default;

void SlidePage::present(const QString& title, const Slide& slide, const RuleSet& rules) {
    rules_ = rules;
    hasClock_ = slide.art == Slide::Art::Clock;
    ui_->title->setText(title);
    ui_->words->ask(lessonWords(slide.words), lessonWords(slide.answer));
    ui_->art->setAccessibleDescription({});
    ui_->art->setPaint([art = slide.art, built = rules.build()](QPainter& painter, const Look& look,
                                                                const QRectF& area) {
        paintSlideArt(painter, look, *built, art, area);
    });
}

void SlidePage::showSecondsLeft(int seconds) {
    if (!hasClock_) {
        return;
    }
    const QString text = seconds > 0 ? clockText(seconds) : tr("Time is up!");
    ui_->art->setAccessibleDescription(text);
    ui_->art->setPaint([text](QPainter& painter, const Look& look, const QRectF& area) {
        drawCard(painter, area, look.theme().mat, look.theme().mat);
        drawFitted(painter, area, text,
                   fittedFont(sansFont(area.height() * 0.68, QFont::Bold), text, area.size(), 20),
                   look.theme().onMat, Qt::AlignCenter);
    });
}

void SlidePage::stepForward() {
    if (ui_->words->hasAnswerToShow()) {
        ui_->words->setAnswerShown(true);
    } else {
        emit ranOut(1);
    }
}

void SlidePage::stepBack() {
    if (ui_->words->isAnswerShown()) {
        ui_->words->setAnswerShown(false);
    } else {
        emit ranOut(-1);
    }
}

}  // namespace vimanam
