#include "gui/classroom/question_dialog.h"

#include <QPushButton>

#include <utility>

#include "app/learn/lesson.h"
#include "app/wording/names.h"
#include "app/wording/narrator.h"
#include "app/wording/sentences.h"
#include "core/text.h"
#include "gui/widgets/text_limit.h"
#include "ui_question_dialog.h"

namespace vimanam {

QuestionDialog::QuestionDialog(PreparedPosition position, const std::string& risk,
                               std::function<bool(const PreparedPosition&)> keep, QWidget* parent)
    : Dialog(parent),
      position_(std::move(position)),
      keep_(std::move(keep)),
      ui_(std::make_unique<Ui::QuestionDialogForm>()) {
    ui_->setupUi(this);
    limitText(*ui_->heading, longerThan(longestName));
    limitText(*ui_->question, longerThan(PreparedPosition::longestText));
    limitText(*ui_->answer, longerThan(PreparedPosition::longestText));
    for (const auto& [box, text] :
         {std::pair(ui_->heading, position_.title), std::pair(ui_->question, position_.question),
          std::pair(ui_->answer, position_.answer)}) {
        box->setText(lessonWords(text));
        box->setCursorPosition(0);
    }
    const Narrator narrator(position_.match);
    ui_->sides->setText(filled(tr("Call the sides %1. The board will show the step numbers of %2."),
                               {narrator.everyone(), narrator.name(position_.counted)}));
    const QString draft = QString::fromStdString(risk);
    ui_->risk->setLines(4);
    ui_->risk->setText(filled(tr("This is the exact risk from the next throw. %1"), {draft}));
    connect(ui_->useRisk, &QPushButton::clicked, this, [this, draft] {
        ui_->answer->setText(draft);
        ui_->answer->setFocus();
    });
    finishSetup(800, {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel});
    setFocusProxy(ui_->heading);
}

QuestionDialog::~QuestionDialog() = default;

void QuestionDialog::accept() {
    for (const auto& [box, text] :
         {std::pair(ui_->heading, &position_.title), std::pair(ui_->question, &position_.question),
          std::pair(ui_->answer, &position_.answer)}) {
        *text = trimmed(withPlainSpaces(singleLine(box->text().simplified().toStdString())));
        if (text->empty()) {
            box->setFocus();
            remarkOn(*box, tr("Type something here first."));
            return;
        }
    }
    if (keep_(position_)) {
        dismiss();
    }
}

}  // namespace vimanam
