#include <QCoreApplication>

#include <vector>

#include "app/learn/lesson.h"
#include "app/wording/sentences.h"
#include "classroom/lesson_plan.h"
#include "gui/material/teaching_material.h"
#include "gui/print/handout.h"
#include "gui/print/handout_bodies.h"
#include "gui/print/paper.h"
#include "gui/print/typesetting.h"

namespace vimanam {

PaperPages planPages(const Handout& handout) {
    using Style = Paragraph::Style;
    const LessonPlan& plan = handout.plan;
    std::vector<TextRow> rows{{{{1,
                                 {{handout.sayLesson(plan.about), Style::Bold},
                                  {handout.sayLesson(plan.needs)},
                                  {handout.say(clickerAdvice)}}}}}};
    rows.push_back({{{0.22, {{handout.say(translate("Paper", "Minutes and step")), Style::Bold}}},
                     {0.45, {{handout.say(translate("Paper", "What to do")), Style::Bold}}},
                     {0.33, {{handout.say(translate("Paper", "Answers")), Style::Bold}}}}});
    int minute = 0;
    for (const PlanStep& step : plan.steps) {
        rows.push_back({{{0.22,
                          {{QString("%1–%2").arg(minute).arg(minute + step.minutes)},
                           {handout.sayLesson(step.title), Style::Bold}}},
                         {0.45, {{handout.sayLesson(step.doing)}}},
                         {0.33, {{handout.sayLesson(step.answer), Style::Answer}}}}});
        minute += step.minutes;
    }
    return typeset(handout, handout.say([&plan] {
        return filled(QCoreApplication::translate("Paper", "The teacher’s plan: %1"),
                      {lessonWords(plan.title)});
    }),
                   rows);
}

}  // namespace vimanam
