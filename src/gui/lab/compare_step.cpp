#include "gui/lab/compare_step.h"

#include "gui/lab/comparison_painter.h"
#include "probability/estimate.h"
#include "ui_lab_compare.h"

namespace vimanam {

CompareStep::CompareStep(const ClassBook& book, QWidget* parent)
    : LabStep(parent), book_(book), ui_(std::make_unique<Ui::LabCompareForm>()) {
    ui_->setupUi(this);
    ui_->caption->setLines(2.1);
    setFocusProxy(ui_->reveal);
    connect(ui_->reveal, &QPushButton::clicked, this, [this] { reveal(!revealed_); });
    connect(ui_->bend, &QSlider::valueChanged, this, &CompareStep::refresh);
    connect(ui_->fair, &QPushButton::clicked, this, [this] { ui_->bend->setValue(50); });
    connect(ui_->ours, &QPushButton::clicked, this, [this] {
        if (const std::optional<MouthEstimate> estimate =
                estimateMouthUp(book_.current().pooled())) {
            ui_->bend->setValue(qRound(estimate->chance * 100));
        }
    });
    connect(&book, &ClassBook::changed, this, &CompareStep::refresh);
    refresh();
}

CompareStep::~CompareStep() = default;

QString CompareStep::caption() const {
    return ui_->caption->text();
}

const Figure& CompareStep::figure() const {
    return *ui_->figure;
}

bool CompareStep::reveal(bool revealed) {
    if (std::exchange(revealed_, revealed) == revealed) {
        return false;
    }
    refresh();
    return true;
}

void CompareStep::refresh() {
    ui_->reveal->setText(revealed_ ? tr("Hide") : tr("Reveal"));
    ui_->bend->setEnabled(revealed_);
    ui_->fair->setEnabled(revealed_);
    ui_->ours->setEnabled(revealed_ && throwsIn(book_.current().pooled()) > 0);
    if (revealed_) {
        ui_->caption->setText(
            tr("These shells land mouth up %n time(s) in 100. Move the slider to bend them; the "
               "sticks stay as they are. With no mouths up, four shells move 8 and six move 12.",
               nullptr, ui_->bend->value()));
        showComparison(*ui_->figure, ui_->bend->value());
    } else {
        ui_->caption->setText(
            tr("Some families play with four shells, some with six, and some with two stick dice "
               "that each show 0, 1, 2 or 3."));
        ui_->figure->cover(tr("Which of them moves a piece furthest, on average?"));
    }
}

}  // namespace vimanam
