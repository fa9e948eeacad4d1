#include "gui/start/usual_game_dialog.h"

#include <span>

#include "app/wording/names.h"
#include "app/wording/terms.h"
#include "games/catalogue.h"
#include "gui/widgets/text_limit.h"
#include "ui_usual_game_dialog.h"

namespace vimanam {

UsualGameDialog::UsualGameDialog(Settings& settings, QWidget* parent)
    : Dialog(parent),
      settings_(settings),
      ui_(std::make_unique<Ui::UsualGameDialogForm>()),
      choice_(choiceForTwo(settings.lastChoice(), true)),
      friendName_(QString::fromStdString(settings.choiceForFriends().setup.seats[1].name)) {
    ui_->setupUi(this);
    ui_->presets->setSetup(choice_.setup);
    ui_->contest->setBestOf(choice_.setup.contest.bestOf);
    for (const Player level : std::span(windowPlayers).subspan(1)) {
        ui_->level->addItem(playerTitle(level), static_cast<int>(level));
    }
    ui_->level->setCurrentIndex(
        ui_->level->findData(static_cast<int>(choice_.setup.seats[1].player)));
    ui_->ownName->setText(shownName(choice_.setup.seats[0].name));
    ui_->friendName->setText(shownName(friendName_.toStdString()));
    limitText(*ui_->ownName, nameRefusal);
    limitText(*ui_->friendName, nameRefusal);
    finishSetup(800, {ui_->title, ui_->accept, ui_->cancel, ui_->scroll});
    setFocusProxy(ui_->ownName);

    connect(ui_->presets, &PresetTiles::chosen, this, &UsualGameDialog::choosePreset);
    connect(ui_->ownName, &QLineEdit::textEdited, this,
            [this](const QString& name) { choice_.setup.seats[0].name = name.toStdString(); });
    connect(ui_->friendName, &QLineEdit::textEdited, this,
            [this](const QString& name) { friendName_ = name; });
}

UsualGameDialog::~UsualGameDialog() = default;

void UsualGameDialog::choosePreset(std::string_view preset) {
    choice_.setup.rules = RuleSet(catalogue(), preset);
    ui_->presets->setSetup(choice_.setup);
}

void UsualGameDialog::accept() {
    choice_.setup.seats[1].player = static_cast<Player>(ui_->level->currentData().toInt());
    choice_.setup.contest.bestOf = ui_->contest->bestOf();
    settings_.change([this](Preferences& now) { now.friendName = friendName_; });
    settings_.remember(choice_);
    dismiss();
}

}  // namespace vimanam
