#include "gui/dialogs/reading_dialog.h"

#include <QGridLayout>
#include <QScrollBar>

#include <utility>

#include "gui/input/command.h"
#include "ui_reading_dialog.h"

namespace vimanam {

ReadingDialog::ReadingDialog(const QString& title, int width,
                             const std::function<void(ReadingDialog&)>& write, QWidget* parent)
    : Dialog(parent), ui_(std::make_unique<Ui::ReadingDialogForm>()) {
    ui_->setupUi(this);
    ui_->title->setText(title);
    write(*this);
    ui_->page->addStretch();
    finishSetup(width, {.title = ui_->title, .accept = ui_->accept, .scroll = ui_->scroll});
    addScrollingKeys();

    // Buttons turn the page, so that nobody needs a wheel or a drag.
    QScrollBar* const bar = ui_->scroll->verticalScrollBar();
    bar->setSingleStep(40);
    connect(ui_->up, &QPushButton::clicked,
            addCommand(this, {.keys = {Qt::Key_PageUp}, .repeats = true}, this,
                       &ReadingDialog::turnBack),
            &QAction::trigger);
    connect(ui_->down, &QPushButton::clicked,
            addCommand(this, {.keys = {Qt::Key_PageDown}, .repeats = true}, this,
                       &ReadingDialog::turnOn),
            &QAction::trigger);
    connect(bar, &QScrollBar::rangeChanged, this, &ReadingDialog::offerTurns);
    connect(bar, &QScrollBar::valueChanged, this, &ReadingDialog::offerTurns);
    offerTurns();
}

ReadingDialog::~ReadingDialog() = default;

void ReadingDialog::offerTurns() {
    const QScrollBar* const bar = ui_->scroll->verticalScrollBar();
    const auto offer = [&](QPushButton* button, bool possible) {
        if (!possible && button->hasFocus()) {
            setFocus();
        }
        button->setEnabled(possible);
        button->setVisible(bar->maximum() > 0);
    };
    offer(ui_->up, bar->value() > 0);
    offer(ui_->down, bar->value() < bar->maximum());
}

void ReadingDialog::addScrollingKeys() {
    QScrollBar* const bar = ui_->scroll->verticalScrollBar();
    for (const auto& [key, move] : {std::pair(Qt::Key_Up, QScrollBar::SliderSingleStepSub),
                                    std::pair(Qt::Key_Down, QScrollBar::SliderSingleStepAdd),
                                    std::pair(Qt::Key_Home, QScrollBar::SliderToMinimum),
                                    std::pair(Qt::Key_End, QScrollBar::SliderToMaximum)}) {
        addCommand(this, {.keys = {key}, .repeats = true}, bar,
                   [bar, how = move] { bar->triggerAction(how); });
    }
}

void ReadingDialog::turn(int direction) {
    QScrollBar* const bar = ui_->scroll->verticalScrollBar();
    bar->setValue(bar->value() + (direction * bar->pageStep() * 4 / 5));
}

QLabel* ReadingDialog::label(const QString& text, const char* role) {
    auto* const made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setWordWrap(true);
    made->setProperty("role", role);
    return made;
}

void ReadingDialog::addHeading(const QString& text) {
    ui_->page->addSpacing(ui_->page->isEmpty() ? 0 : 8);
    addWidget(label(text, "heading"));
}

void ReadingDialog::addText(const QString& text) {
    addWidget(label(text));
}

void ReadingDialog::addSmallPrint(const QString& text) {
    addWidget(label(text, "soft"));
}

void ReadingDialog::addWidget(QWidget* widget) {
    ui_->page->addWidget(widget);
}

void ReadingDialog::addIllustrated(QWidget* picture, const QString& heading,
                                   const QStringList& paragraphs) {
    auto* const row = new QHBoxLayout;
    auto* const words = new QVBoxLayout;
    ui_->page->addSpacing(ui_->page->isEmpty() ? 0 : 8);
    ui_->page->addLayout(row);
    row->setSpacing(18);
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    words->setSpacing(6);
    words->addWidget(label(heading, "heading"));
    for (const QString& paragraph : paragraphs) {
        words->addWidget(label(paragraph));
    }
    words->addStretch();
}

QGridLayout& ReadingDialog::addTable() {
    auto* const table = new QGridLayout;
    ui_->page->addLayout(table);
    table->setHorizontalSpacing(18);
    table->setVerticalSpacing(4);
    return *table;
}

void ReadingDialog::addOffer(const QString& text, const std::function<void()>& accept) {
    auto* const button = new QPushButton(text, this);
    button->setObjectName("offer");
    ui_->buttons->insertWidget(ui_->buttons->indexOf(ui_->accept), button);
    setTabOrder(ui_->down, button);
    connect(button, &QPushButton::clicked, this, accept);
}

}  // namespace vimanam
