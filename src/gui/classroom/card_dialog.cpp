#include "gui/classroom/card_dialog.h"

#include <utility>

#include "app/learn/lesson.h"
#include "core/text.h"
#include "gui/widgets/text_limit.h"
#include "ui_card_dialog.h"

namespace vimanam {

CardDialog::CardDialog(const Card& card, std::function<bool(const Card&)> keep, QWidget* parent)
    : Dialog(parent), keep_(std::move(keep)), ui_(std::make_unique<Ui::CardDialogForm>()) {
    ui_->setupUi(this);
    for (const auto& [box, text] :
         {std::pair(ui_->text, card.text), std::pair(ui_->answer, card.answer)}) {
        limitText(*box, longerThan(Card::longestText));
        box->setText(lessonWords(text));
        box->setCursorPosition(0);
    }
    ui_->kind->addItems({tr("A puzzle"), tr("A task"), tr("A question")});
    ui_->kind->setCurrentIndex(static_cast<int>(card.kind));
    ui_->seconds->setRange(Card::fewestSeconds, Card::mostSeconds);
    ui_->seconds->setValue(card.seconds);
    finishSetup(800, {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel});
    setFocusProxy(ui_->text);
}

CardDialog::~CardDialog() = default;

void CardDialog::accept() {
    const Card card{static_cast<CardKind>(ui_->kind->currentIndex()),
                    singleLine(ui_->text->text().simplified().toStdString()),
                    singleLine(ui_->answer->text().simplified().toStdString()),
                    ui_->seconds->value()};
    if (card.text.empty()) {
        ui_->text->setFocus();
        remarkOn(*ui_->text, tr("Type something here first."));
    } else if (keep_(card)) {
        dismiss();
    }
}

}  // namespace vimanam
