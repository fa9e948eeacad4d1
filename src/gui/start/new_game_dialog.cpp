#include "gui/start/new_game_dialog.h"

#include <QButtonGroup>
#include <QTimer>

#include "app/learn/results_file.h"
#include "app/wording/phrasebook.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "ui_new_game_dialog.h"

namespace vimanam {
namespace {

void collectWidgets(const QLayout* layout, std::vector<QWidget*>& widgets) {
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem* const item = layout->itemAt(index);
        QWidget* const widget = item->widget();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            widgets.push_back(widget);
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : item->layout()) {
            collectWidgets(inner, widgets);
        }
    }
}

}  // namespace

NewGameDialog::NewGameDialog(AppModel& model, GameChoice proposal, QWidget* parent)
    : Dialog(parent),
      model_(model),
      ui_(std::make_unique<Ui::NewGameDialogForm>()),
      choice_(std::move(proposal)) {
    ui_->setupUi(this);
    ui_->first->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    ui_->first->setMinimumContentsLength(11);
    ui_->seats->setCoached(model.preferences().coached);
    ui_->contest->setBestOf(choice_.setup.contest.bestOf);
    ui_->headStart->setResults(ResultsFile(model.folders().data).readIfWhole());
    connect(ui_->headStart, &HeadStartEditor::edited, this, &NewGameDialog::showFolds);
    addGameButtons();
    showGame();
    finishSetup(
        880,
        {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel, .scroll = ui_->scroll});

    connect(ui_->presets, &PresetTiles::chosen, this, &NewGameDialog::choosePreset);
    connect(ui_->seats, &SeatEditor::edited, this, [this] {
        choice_.setup.seats = ui_->seats->seats();
        showSetup();
        showFirst();
    });
    connect(ui_->seatCount, &QComboBox::activated, this,
            [this] { chooseSeatCount(ui_->seatCount->currentText().toInt()); });
    connect(ui_->first, &QComboBox::activated, this, [this](int index) {
        choice_.first = index < choice_.setup.rules.seats() ? std::optional(index) : std::nullopt;
    });
    connect(ui_->houseRules, &HouseRuleEditor::chosen, this,
            [this](std::string_view rule, const std::string& text) {
                choice_.setup.rules.set(rule, text);
                showSetup();
            });
    for (const auto& [fold, editor] : folds()) {
        connect(fold, &QPushButton::clicked, this, [this, button = fold, inside = editor] {
            showFolds();
            if (button->isChecked()) {
                scrollIntoSight(inside);
            }
            emit reshaped();
        });
    }
}

NewGameDialog::~NewGameDialog() = default;

void NewGameDialog::addGameButtons() {
    auto* const games = new QButtonGroup(this);
    for (const Game& game : catalogue()) {
        auto* const tab = new QPushButton(phrasebookFor(game).title, this);
        tab->setObjectName("game-" + QString::fromStdString(std::string(game.name)));
        tab->setCheckable(true);
        tab->setChecked(&game == &choice_.setup.rules.game());
        games->addButton(tab);
        ui_->games->addWidget(tab);
        connect(tab, &QPushButton::toggled, this, [this, &game](bool on) {
            if (on) {
                choosePreset(game.presets.front().name);
            }
        });
    }
}

void NewGameDialog::choosePreset(std::string_view preset) {
    const int seats = choice_.setup.rules.seats();
    choice_.setup.rules = RuleSet(catalogue(), preset);
    const std::vector<int> counts = choice_.setup.rules.seatCounts();
    chooseSeatCount(std::clamp(seats, counts.front(), counts.back()));
    showGame();
}

void NewGameDialog::chooseSeatCount(int count) {
    choice_.setSeatCount(count);
    showSeats();
}

void NewGameDialog::showGame() {
    ui_->houseRules->setRules(choice_.setup.rules);
    showSeats();
    orderFocus();
}

void NewGameDialog::showSeats() {
    const std::vector<int> counts = choice_.setup.rules.seatCounts();
    ui_->seatCount->clear();
    for (const int count : counts) {
        ui_->seatCount->addItem(QString::number(count));
    }
    ui_->seatCount->setCurrentIndex(choice_.setup.rules.seats() - counts.front());
    ui_->seatCount->setVisible(counts.size() > 1);
    ui_->seatCountLabel->setVisible(counts.size() > 1);
    ui_->seats->setSeats(choice_.setup.seats);
    showSetup();
    const bool anyoneMayStart = choice_.setup.rules.build()->traits().anyoneMayStart;
    ui_->first->setVisible(anyoneMayStart);
    ui_->firstLabel->setVisible(anyoneMayStart);
    showFirst();
    emit reshaped();
}

void NewGameDialog::showFirst() {
    const int seats = choice_.setup.rules.seats();
    ui_->first->clear();
    for (Seat seat = 0; seat < seats; ++seat) {
        ui_->first->addItem(seatName(choice_.setup.seats, seat));
    }
    ui_->first->addItem(tr("Roll a die"));
    ui_->first->setCurrentIndex(choice_.first.value_or(seats));
}

void NewGameDialog::showSetup() {
    ui_->presets->setSetup(choice_.setup);
    ui_->contest->setVisible(choice_.setup.seats.size() == 2);
    ui_->headStart->setSetup(choice_.setup);
}

std::array<std::pair<QPushButton*, QWidget*>, 2> NewGameDialog::folds() const {
    return {{{ui_->headStartFold, ui_->headStart}, {ui_->fold, ui_->houseRules}}};
}

void NewGameDialog::showFolds() {
    RuleSet usual(catalogue(), choice_.setup.rules.preset().name);
    usual.setSeats(choice_.setup.rules.seats());
    ui_->changed->setVisible(usual != choice_.setup.rules);
    ui_->headStartFold->setVisible(ui_->headStart->isPossible());
    ui_->headStartGiven->setVisible(ui_->headStart->starts() != HeadStarts{});
    for (const auto& [fold, editor] : folds()) {
        editor->setVisible(fold->isChecked() && !fold->isHidden());
        fold->setIcon(QIcon(fold->isChecked() ? ":/themes/down.svg" : ":/themes/right.svg"));
    }
}

void NewGameDialog::orderFocus() {
    std::vector<QWidget*> widgets;
    collectWidgets(ui_->scrollContent->layout(), widgets);
    collectWidgets(ui_->buttons, widgets);
    for (std::size_t next = 1; next < widgets.size(); ++next) {
        setTabOrder(widgets[next - 1], widgets[next]);
    }
}

void NewGameDialog::accept() {
    dismiss();
    model_.settings().change([this](Preferences& now) { now.coached = ui_->seats->coached(); });
    choice_.setup.contest.bestOf = ui_->contest->bestOf();
    choice_.headStarts = ui_->headStart->starts();
    // A class keeps its own teams, so that no other class is offered its children.
    if (!choice_.isForClass) {
        model_.settings().remember(choice_);
    }
    model_.start(choice_);
}

}  // namespace vimanam
