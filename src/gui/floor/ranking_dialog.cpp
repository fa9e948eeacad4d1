#include "gui/floor/ranking_dialog.h"

#include <QLabel>
#include <QPushButton>
#include <QStringList>

#include "app/classroom/floor_game.h"
#include "app/wording/narrator.h"
#include "app/wording/sentences.h"
#include "gui/input/command.h"
#include "gui/theme/look.h"
#include "gui/widgets/fitted_label.h"
#include "ui_ranking_dialog.h"

namespace vimanam {

RankingDialog::RankingDialog(const Match& match, QWidget* parent) : Dialog(parent) {
    Ui::RankingDialogForm form;
    form.setupUi(this);
    const Narrator narrator(match);
    const Look& look = Look::of(this);
    QStringList leaders;
    int row = 0;
    for (const TeamRank& rank : ranking(match.rules(), match.state().position)) {
        auto* const place = new QLabel(QString::number(rank.place));
        auto* const coin = new QLabel;
        coin->setPixmap(
            look.sprites().coin(match.setup().seats[rank.seat].colour, look.scaled(36)));
        auto* const name = new FittedLabel;
        name->setText(narrator.name(rank.seat));
        auto* const steps = new FittedLabel;
        steps->setText(tr("%n step(s)", nullptr, rank.steps));
        int column = 0;
        for (QLabel* const label : std::initializer_list<QLabel*>{place, coin, name, steps}) {
            label->setProperty("role", "call");
            form.table->addWidget(label, row, column++);
        }
        ++row;
        if (rank.place == 1) {
            leaders << narrator.name(rank.seat);
        }
    }
    form.title->setText(filled(leaders.size() == 1 ? tr("%1 wins!") : tr("%1 share the win!"),
                               {listText(leaders)}));
    form.title->setLines(leaders.size() == 1 ? 1 : 2);
    finishSetup(640, {.title = form.title, .accept = form.accept, .cancel = form.cancel});
    // A key that was meant for the game must not put the ranking away.
    setFocusProxy(nullptr);
    setFocusPolicy(Qt::ClickFocus);
    addCommand(this, {.keys = {Qt::Key_PageUp}}, this, &RankingDialog::cancel);
    connect(form.more, &QPushButton::clicked, this, [this] {
        dismiss();
        emit moreTimeWanted(5);
    });
}

}  // namespace vimanam
