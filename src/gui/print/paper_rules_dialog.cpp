#include "gui/print/paper_rules_dialog.h"

#include "ui_paper_rules_dialog.h"

namespace vimanam {

PaperRulesDialog::PaperRulesDialog(RuleSet rules, QWidget* parent)
    : Dialog(parent), rules_(std::move(rules)) {
    Ui::PaperRulesDialogForm form;
    form.setupUi(this);
    form.editor->setRules(rules_);
    form.seatsRow->setVisible(rules_.has("seats"));
    form.seats->setRange(rules_.seatCounts().front(), rules_.seatCounts().back());
    form.seats->setValue(rules_.seats());
    finishSetup(
        830,
        {.title = form.title, .accept = form.accept, .cancel = form.cancel, .scroll = form.scroll});
    connect(form.seats, &QSpinBox::valueChanged, this,
            [this](int seats) { rules_.setSeats(seats); });
    connect(form.editor, &HouseRuleEditor::chosen, this,
            [this](std::string_view rule, const std::string& text) { rules_.set(rule, text); });
}

void PaperRulesDialog::accept() {
    dismiss();
    emit chosen(rules_);
}

}  // namespace vimanam
