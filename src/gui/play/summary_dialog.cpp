#include "gui/play/summary_dialog.h"

#include <QPainter>

#include <vector>

#include "app/learn/results_file.h"
#include "app/learn/rivalry.h"
#include "app/play/contest.h"
#include "app/wording/narrator.h"
#include "gui/dialogs/level_offer.h"
#include "gui/theme/look.h"
#include "gui/widgets/fitted_label.h"
#include "ui_summary_dialog.h"

namespace vimanam {
namespace {

/// The winners' coins side by side, each with a crown.
QPixmap winnersEmblem(const Match& match, const Look& look, double size, double density) {
    std::vector<Colour> colours;
    const Standings standings = match.standingsAt(match.cursor());
    for (std::size_t seat = 0; seat < standings.seats.size(); ++seat) {
        if (standings.seats[seat].won) {
            colours.push_back(match.setup().seats[seat].colour);
        }
    }
    QPixmap emblem((QSizeF(size * static_cast<double>(colours.size()), size) * density).toSize());
    emblem.setDevicePixelRatio(density);
    emblem.fill(Qt::transparent);
    QPainter painter(&emblem);
    QPointF centre(size / 2, size * 0.56);
    for (const Colour colour : colours) {
        look.sprites().drawPiece(painter, colour, "", centre, size * 0.86);
        look.sprites().draw(painter, "crown", centre + (QPointF(0.28, -0.34) * size), size * 0.42);
        centre.rx() += size;
    }
    return emblem;
}

void fillSummaryTable(QGridLayout& table, const Match& match, const Look& look, double density) {
    const Narrator narrator(match);
    std::vector<ScoreRow> rows = narrator.book().scoreRows(match);
    if (match.rules().traits().seats > 2) {
        rows.insert(rows.begin(), {SummaryDialog::tr("Place"), placings(match)});
    }
    for (Seat seat = 0; seat < match.rules().traits().seats; ++seat) {
        QPixmap coin = look.sprites().coin(match.setup().seats[seat].colour,
                                           qRound(look.scaled(28) * density));
        coin.setDevicePixelRatio(density);
        auto* const picture = new QLabel;
        picture->setPixmap(coin);
        table.addWidget(picture, 0, seat + 1, Qt::AlignCenter);
        auto* const name = new FittedLabel;
        name->setText(narrator.name(seat));
        name->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        name->setLines(match.rules().traits().seats > 4 ? 1.7 : 1.1);
        table.addWidget(name, 1, seat + 1);
        table.setColumnStretch(seat + 1, 1);
        for (int row = 0; row < std::ssize(rows); ++row) {
            auto* const figure = new QLabel(numberText(rows[row].figures[seat]));
            figure->setProperty("role", "heading");
            table.addWidget(figure, row + 2, seat + 1, Qt::AlignCenter);
        }
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        table.addWidget(new QLabel(rows[row].heading), row + 2, 0);
    }
}

}  // namespace

SummaryDialog::SummaryDialog(AppModel& model, QWidget* parent) : Dialog(parent), model_(model) {
    Ui::SummaryDialogForm form;
    form.setupUi(this);
    const Match& match = model.controller().match();
    const Narrator narrator(match);
    const Look& look = Look::of(this);
    form.emblem->setPixmap(winnersEmblem(match, look, look.scaled(76), devicePixelRatioF()));
    form.title->setText(narrator.result(match.cursor()));
    form.title->setMinimumWidth(1);
    fillSummaryTable(*form.table, match, look, devicePixelRatioF());
    const std::optional<Seat> resigned = match.state().resigned;
    form.facts->setText(
        sentences({resigned ? filled(tr("%1 resigned."), {narrator.name(*resigned)}) : QString(),
                   tr("The game took %n throw(s).", nullptr, match.state().throws),
                   match.undos == 0 ? tr("Undo was never used.")
                                    : tr("Undo was used %n time(s).", nullptr, match.undos)}));
    const std::optional<Rivalry> rivalry =
        rivalryIn(ResultsFile(model.folders().data).readIfWhole(), match.setup());
    form.standing->setText(
        sentences({narrator.contestScore(), rivalry ? rivalryText(*rivalry) : QString()}));
    form.standing->setVisible(!form.standing->text().isEmpty());
    if (awaitsNextGame(match)) {
        form.accept->setText(tr("Next game"));
    }
    addSkillAndNextLevel(model, *qobject_cast<QBoxLayout*>(layout()));
    finishSetup(500 + (50 * match.rules().traits().seats),
                {.title = form.title, .accept = form.accept, .cancel = form.cancel});
    setAccessibleDescription(sentences({form.standing->text(), form.facts->text()}));
    setFocusProxy(nullptr);
    setFocusPolicy(Qt::ClickFocus);

    connect(form.review, &QPushButton::clicked, this, &SummaryDialog::reviewWanted);
    connect(form.newGame, &QPushButton::clicked, this, &SummaryDialog::newGameWanted);
    connect(&model.controller(), &Controller::interrupted, this, [this] {
        const Controller& controller = model_.controller();
        if (!controller.hasGame() || !controller.shownState().isOver()) {
            dismiss();
        }
    });
}

void SummaryDialog::confirm() {
    parts().accept->setFocus();
}

void SummaryDialog::accept() {
    dismiss();
    emit rematchWanted();
}

}  // namespace vimanam
