#include "gui/lab/computer_step.h"

#include <QRandomGenerator>

#include <array>
#include <cmath>

#include "app/lab/lab_words.h"
#include "gui/lab/chart_painter.h"
#include "ui_lab_computer.h"

namespace vimanam {
namespace {

constexpr std::array throwBatches{1, 10, 100, 1'000, Simulation::mostAtOnce};

Simulation freshSimulation(int shells) {
    return {shellDice(shells), QRandomGenerator::system()->generate64()};
}

}  // namespace

ComputerStep::ComputerStep(const ClassBook& book, const Settings& settings, QWidget* parent)
    : LabStep(parent),
      book_(book),
      settings_(settings),
      ui_(std::make_unique<Ui::LabComputerForm>()),
      simulation_(freshSimulation(book.current().shells)) {
    ui_->setupUi(this);
    ui_->caption->setLines(2.1);
    const std::array buttons{ui_->throwOne, ui_->throwTen, ui_->throwHundred, ui_->throwThousand,
                             ui_->throwMillion};
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        const int count = throwBatches[index];
        buttons[index]->setText(count == 1 ? tr("Throw 1") : countText(count));
        buttons[index]->setAccessibleName(tr("Throw %Ln time(s)", nullptr, count));
        connect(buttons[index], &QPushButton::clicked, this, [this, count] { throwMore(count); });
    }
    setFocusProxy(ui_->throwOne);
    connect(ui_->clear, &QPushButton::clicked, this, &ComputerStep::startAgain);
    for (const QCheckBox* const box : {ui_->shares, ui_->theory}) {
        connect(box, &QCheckBox::clicked, this, &ComputerStep::refresh);
    }
    frames_.setInterval(50);
    connect(&frames_, &QTimer::timeout, this, &ComputerStep::throwSome);
    connect(&book, &ClassBook::changed, this, [this] {
        if (book_.current().shells != simulation_.dice().count()) {
            startAgain();
        }
    });
    refresh();
}

ComputerStep::~ComputerStep() = default;

QString ComputerStep::caption() const {
    return ui_->caption->text();
}

const Figure& ComputerStep::figure() const {
    return *ui_->figure;
}

bool ComputerStep::advance() {
    for (const int total : throwBatches) {
        if (total > target_) {
            throwMore(total - target_);
            return true;
        }
    }
    return false;
}

void ComputerStep::startAgain() {
    frames_.stop();
    simulation_ = freshSimulation(book_.current().shells);
    target_ = 0;
    refresh();
}

void ComputerStep::throwMore(int count) {
    constexpr int mostFrames = 40;
    target_ = std::min(target_ + count, Simulation::mostInAll);
    const Preferences& liked = settings_.preferences();
    framesLeft_ =
        liked.speed == Speed::Instant || liked.reducedMotion ? 1 : std::min(count, mostFrames);
    frames_.start();
    throwSome();
}

void ComputerStep::throwSome() {
    // The total grows by the same factor in each frame, so the bars settle at an even pace.
    const int made = simulation_.throws();
    const double factor = std::pow(1.0 * target_ / std::max(made, 1), 1.0 / framesLeft_);
    const int next = framesLeft_ > 1 ? static_cast<int>(made * factor) : target_;
    simulation_.throwMore(std::min(std::max(next, made + 1), target_) - made);
    framesLeft_ = std::max(1, framesLeft_ - 1);
    if (simulation_.throws() == target_) {
        frames_.stop();
    }
    refresh();
}

void ComputerStep::refresh() {
    QString remark = tr("Choose how many throws to make, and watch the bars.");
    if (target_ > 0) {
        remark = target_ < 1'000 ? tr("With few throws the bars jump about. Throw more.")
                                 : tr("The more throws there are, the less the shape changes.");
    }
    ui_->caption->setText(
        tr("The computer throws pretend shells that are perfectly fair. They are never added to "
           "our real throws.") +
        ' ' + remark);
    showChart(*ui_->figure,
              simulationChart(simulation_, {ui_->shares->isChecked(), ui_->theory->isChecked()}));
}

}  // namespace vimanam
