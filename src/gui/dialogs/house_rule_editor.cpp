#include "gui/dialogs/house_rule_editor.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

#include <utility>

#include "app/wording/phrasebook.h"

namespace vimanam {

HouseRuleEditor::HouseRuleEditor(QWidget* parent) : QWidget(parent) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 0, 0);
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void HouseRuleEditor::setRules(const RuleSet& rules) {
    qDeleteAll(std::exchange(shown_, {}));
    rules_ = rules;
    numbers_.clear();
    auto* const grid = qobject_cast<QGridLayout*>(layout());
    const Phrasebook book = phrasebookFor(rules.game());
    int row = 0;
    for (const HouseRule& rule : rules.game().houseRules) {
        if (rule.name == "seats") {
            continue;
        }
        const Phrasebook::HouseRuleWords& words = book.houseRules.at(rule.name);
        auto* const label = new QLabel(words.label, this);
        QWidget* const field = fieldFor(rule, rules.value(rule.name), words.choices);
        field->setObjectName(QString::fromStdString(std::string(rule.name)));
        field->setFocusPolicy(Qt::StrongFocus);
        label->setWordWrap(true);
        label->setBuddy(field);
        shown_ << label << field;
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row++, 1);
    }
    applyCeilings(rules);
}

void HouseRuleEditor::choose(const HouseRule& rule, int value) {
    if (rules_) {
        rules_->setAndFit(rule.name, rule.text(value));
        applyCeilings(*rules_);
    }
    emit chosen(rule.name, rule.text(value));
}

void HouseRuleEditor::applyCeilings(const RuleSet& rules) {
    for (const auto& [name, box] : numbers_) {
        // Setting a limit, even the same one, rewrites what is being typed.
        if (const int highest = rules.highest(name); highest != box->maximum()) {
            box->setMaximum(highest);
        }
    }
}

QWidget* HouseRuleEditor::fieldFor(const HouseRule& rule, int value, const QStringList& choices) {
    const auto report = [this, &rule](int picked) { choose(rule, picked); };
    if (rule.words.empty()) {
        auto* const box = new QSpinBox(this);
        box->setRange(rule.lowest, rule.highest);
        box->setValue(value);
        box->setAlignment(Qt::AlignCenter);
        numbers_[rule.name] = box;
        connect(box, &QSpinBox::valueChanged, this, report);
        return box;
    }
    auto* const box = new QComboBox(this);
    box->addItems(choices);
    box->setCurrentIndex(value);
    connect(box, &QComboBox::currentIndexChanged, this, report);
    return box;
}

}  // namespace vimanam
