#include "gui/start/new_game_dialog.h"

#include <QButtonGroup>
#include <QTimer>

#include "app/wording/phrasebook.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/widgets/tile_button.h"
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
    addGameButtons();
    showGame();
    finishSetup(
        880,
        {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel, .scroll = ui_->scroll});

    connect(ui_->seats, &SeatEditor::edited, this, [this] {
        choice_.setup.seats = ui_->seats->seats();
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
                showHouseRuleState();
            });
    connect(ui_->fold, &QPushButton::clicked, this, [this] {
        showHouseRuleState();
        if (ui_->fold->isChecked()) {
            scrollIntoSight(ui_->houseRules);
        }
        emit reshaped();
    });
}

NewGameDialog::~NewGameDialog() = default;

void NewGameDialog::addGameButtons() {
    auto* const games = new QButtonGroup(this);
    auto* const presets = new QButtonGroup(this);
    for (const Game& game : catalogue()) {
        const Phrasebook book = phrasebookFor(game);
        auto* const tab = new QPushButton(book.title, this);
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
        for (int index = 0; index < std::ssize(game.presets); ++index) {
            const Preset& preset = game.presets[index];
            auto* const tile = new TileButton(this);
            tile->setObjectName(QString::fromStdString(std::string(preset.name)));
            tile->setText(book.presets.at(preset.name).title);
            tile->setDetail(book.presets.at(preset.name).description);
            tile->setAside(tr("about %n throw(s)", nullptr, (preset.typicalThrows + 5) / 10 * 10));
            tile->setCheckable(true);
            tile->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);  // A row is level.
            presets->addButton(tile);
            tiles_[&preset] = tile;
            ui_->presets->addWidget(tile, index / 2, index % 2);
            connect(tile, &TileButton::toggled, this, [this, &preset](bool on) {
                if (on && &preset != &choice_.setup.rules.preset()) {
                    choosePreset(preset.name);
                }
            });
        }
    }
    ui_->presets->setColumnStretch(0, 1);
    ui_->presets->setColumnStretch(1, 1);
}

void NewGameDialog::choosePreset(std::string_view preset) {
    const int seats = choice_.setup.rules.seats();
    choice_.setup.rules = RuleSet(catalogue(), preset);
    const std::vector<int> counts = choice_.setup.rules.seatCounts();
    chooseSeatCount(std::clamp(seats, counts.front(), counts.back()));
    showGame();
}

void NewGameDialog::chooseSeatCount(int count) {
    std::vector<SeatSetup>& seats = choice_.setup.seats;
    choice_.setup.rules.setSeats(count);
    seats.resize(count, {.player = seats.back().player});
    keepColoursApart(seats, 0);
    if (choice_.first >= count) {
        choice_.first = 0;
    }
    showSeats();
}

void NewGameDialog::showGame() {
    const RuleSet& rules = choice_.setup.rules;
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            TileButton* const tile = tiles_.at(&preset);
            tile->setVisible(&game == &rules.game());
            tile->setChecked(&preset == &rules.preset());
        }
    }
    ui_->houseRules->setRules(rules);
    showHouseRuleState();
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

void NewGameDialog::showHouseRuleState() {
    RuleSet usual(catalogue(), choice_.setup.rules.preset().name);
    usual.setSeats(choice_.setup.rules.seats());
    ui_->changed->setVisible(usual != choice_.setup.rules);
    ui_->houseRules->setVisible(ui_->fold->isChecked());
    ui_->fold->setIcon(QIcon(ui_->fold->isChecked() ? ":/themes/down.svg" : ":/themes/right.svg"));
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
    model_.settings().remember(choice_);
    model_.start(choice_);
}

}  // namespace vimanam
