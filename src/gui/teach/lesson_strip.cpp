#include "gui/teach/lesson_strip.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QSizePolicy>

#include "app/learn/lesson.h"
#include "app/wording/sentences.h"
#include "gui/widgets/fitted_button.h"
#include "gui/widgets/fitted_label.h"

namespace vimanam {

LessonStrip::LessonStrip(QWidget* parent)
    : QToolBar(tr("The lesson"), parent),
      row_(new QHBoxLayout(new QWidget(this))),
      step_(new FittedLabel),
      minutes_(new FittedLabel) {
    setMovable(false);
    row_->setContentsMargins({});
    row_->parentWidget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    step_->setObjectName("lessonStep");
    step_->setProperty("role", "heading");
    minutes_->setObjectName("lessonMinutes");
    minutes_->setProperty("role", "key");
    minutes_->setAlignment(Qt::AlignCenter);
    addButton("leaveLesson", tr("Leave"), &LessonStrip::leaveWanted);
    row_->addWidget(step_, 5);
    row_->addWidget(minutes_, 2);
    addButton("lessonBack", tr("Back"), &LessonStrip::backWanted);
    addButton("lessonForward", tr("Next"), &LessonStrip::forwardWanted);
    addWidget(row_->parentWidget());
    hide();
}

void LessonStrip::addButton(const char* name, const QString& text, void (LessonStrip::*wanted)()) {
    auto* const button = new FittedButton;
    button->setObjectName(name);
    button->setText(text);
    button->setProperty("role", "thin");
    // The page keeps the keys.
    button->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(button);
    connect(button, &QPushButton::clicked, this, wanted);
}

void LessonStrip::follow(const LessonRun& run) {
    step_->setText(filled(tr("Step %1 of %2: %3"), {QString::number(run.stepNumber() + 1),
                                                    QString::number(run.plan().steps.size()),
                                                    lessonWords(run.step().title)}));
    const int seconds = run.secondsLeft();
    const QString left = run.isCountingDown()
                             ? clockText(seconds)
                             : tr("%n minute(s) left", nullptr, (seconds + 59) / 60);
    minutes_->setText(seconds > 0 ? left : tr("Time is up!"));
}

}  // namespace vimanam
