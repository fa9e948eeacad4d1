#include "gui/lab/predict_step.h"

#include <QGridLayout>
#include <QLineEdit>

#include "app/lab/lab_words.h"
#include "app/lab/tally_model.h"
#include "app/wording/terms.h"
#include "gui/lab/chart_painter.h"
#include "gui/lab/columns.h"
#include "gui/lab/tally_table.h"
#include "gui/widgets/fitted_button.h"
#include "ui_lab_predict.h"

namespace vimanam {

PredictStep::PredictStep(ClassBook& book, QWidget* parent)
    : LabStep(parent), book_(book), ui_(std::make_unique<Ui::LabPredictForm>()) {
    ui_->setupUi(this);
    ui_->caption->setLines(2.1);
    ui_->hands->setLines(3.1);
    ui_->entry->setStretch(0, Columns::gutterPercent);
    ui_->entry->setStretch(1, 100 - Columns::gutterPercent);
    for (int marks = 0; marks <= mostShells; ++marks) {
        addCounter(marks);
    }
    setFocusProxy(counts_.front());
    connect(&book, &ClassBook::changed, this, &PredictStep::refresh);
    refresh();
}

PredictStep::~PredictStep() = default;

QString PredictStep::caption() const {
    return ui_->caption->text();
}

const Figure& PredictStep::figure() const {
    return *ui_->figure;
}

void PredictStep::addCounter(int marks) {
    const QString thrown = marksText(DiceKind::Cowries, marks);
    auto* const counter = new QWidget(this);
    counter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* const grid = new QGridLayout(counter);
    grid->setContentsMargins(3, 0, 3, 0);
    grid->setSpacing(3);
    QLineEdit* const count = newCountEditor(counter);
    count->setObjectName(QString("votes%1").arg(marks));
    count->setAccessibleName(tr("Hands up for %1").arg(thrown));
    count->setPlaceholderText("0");
    grid->addWidget(count, 0, 0, 1, 2);
    connect(count, &QLineEdit::textEdited, this,
            [this, marks](const QString& text) { setVotes(marks, typedCount(text).value_or(0)); });
    connect(count, &QLineEdit::returnPressed, this, [this, marks] {
        // The last count keeps the focus, since beyond it the clicker would not reach the lab.
        QLineEdit* const next = counts_[std::min(marks + 1, book_.current().shells)];
        next->setFocus();
        next->selectAll();
    });
    for (const int by : {-1, 1}) {
        auto* const button = new FittedButton(counter);
        button->setObjectName(QString(by > 0 ? "more%1" : "fewer%1").arg(marks));
        button->setText(by > 0 ? "+" : "−");
        button->setAccessibleName(
            (by > 0 ? tr("One more hand for %1") : tr("One hand fewer for %1")).arg(thrown));
        // These are for fingers. The keyboard goes straight from one count to the next.
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, 1, by > 0 ? 1 : 0);
        connect(button, &QPushButton::clicked, this,
                [this, marks, by] { setVotes(marks, book_.current().predictions[marks] + by); });
    }
    ui_->counters->addWidget(counter, 1);
    counts_.push_back(count);
}

void PredictStep::setVotes(int marks, int votes) {
    book_.change(
        [=](ShellClass& into) { into.predictions[marks] = std::clamp(votes, 0, largestCount); },
        QString("votes %1").arg(marks));
}

void PredictStep::refresh() {
    const ShellClass& now = book_.current();
    for (int marks = 0; marks <= mostShells; ++marks) {
        QLineEdit* const count = counts_[marks];
        const int votes = marks <= now.shells ? now.predictions[marks] : 0;
        count->parentWidget()->setVisible(marks <= now.shells);
        if (typedCount(count->text()).value_or(0) != votes) {
            count->setText(votes == 0 ? QString() : QString::number(votes));
        }
    }
    ui_->caption->setText(predictionText(now));
    showChart(*ui_->figure, predictionChart(now));
}

}  // namespace vimanam
