#include "gui/lab/fair_step.h"

#include "app/lab/lab_words.h"
#include "app/wording/sentences.h"
#include "gui/lab/estimate_painter.h"
#include "ui_lab_fair.h"

namespace vimanam {

FairStep::FairStep(const ClassBook& book, QWidget* parent)
    : LabStep(parent), book_(book), ui_(std::make_unique<Ui::LabFairForm>()) {
    ui_->setupUi(this);
    ui_->caption->setLines(3.1);
    connect(ui_->reveal, &QPushButton::clicked, this, [this] { reveal(!revealed_); });
    connect(ui_->play, &QPushButton::clicked, this, &FairStep::gameWanted);
    connect(&book, &ClassBook::changed, this, &FairStep::refresh);
    refresh();
}

FairStep::~FairStep() = default;

QString FairStep::caption() const {
    return ui_->caption->text();
}

const Figure& FairStep::figure() const {
    return *ui_->figure;
}

bool FairStep::reveal(bool revealed) {
    const bool before = std::exchange(revealed_, revealed);
    refresh();
    return revealed_ != before;
}

void FairStep::refresh() {
    const Tally pooled = book_.current().pooled();
    const std::optional<MouthEstimate> estimate = estimateMouthUp(pooled);
    revealed_ = revealed_ && estimate;
    ui_->reveal->setEnabled(estimate.has_value());
    ui_->reveal->setText(revealed_ ? tr("Hide the answer") : tr("Reveal the answer"));
    ui_->play->setEnabled(revealed_);
    setFocusProxy(estimate ? ui_->reveal : nullptr);
    const QString checkFirst = checkFirstText(book_.current());
    if (revealed_) {
        ui_->caption->setText(sentences({checkFirst, verdictText(pooled)}));
        ui_->figure->setDrawing(
            [found = *estimate](QPainter& painter, const QRectF& area, const Ink& ink) {
                paintEstimate(painter, area, ink, found);
            },
            ui_->caption->text());
        return;
    }
    ui_->caption->setText(
        !checkFirst.isEmpty()
            ? sentences({checkFirst, tr("Each group should have %Ln throw(s), and one slip in "
                                        "typing can change the answer.",
                                        nullptr, book_.current().throwsAsked)})
            : tr("A fair shell lands mouth up half of the time. But a real shell is not the same "
                 "on "
                 "both sides, so only our own throws can tell us."));
    ui_->figure->cover(estimate ? tr("In every 100 landings, how many of ours were mouth up?")
                                : tr("We need some real throws first. Type them in the table."));
}

}  // namespace vimanam
