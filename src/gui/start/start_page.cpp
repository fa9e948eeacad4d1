#include "gui/start/start_page.h"

#include <QAbstractButton>
#include <QPainter>
#include <QPoint>
#include <QRect>
#include <QSize>

#include <algorithm>

#include "app/learn/counted_games.h"
#include "app/play/contest.h"
#include "app/wording/language.h"
#include "app/wording/narrator.h"
#include "app/wording/terms.h"
#include "gui/board/backdrop.h"
#include "gui/theme/look.h"
#include "gui/theme/sizes.h"
#include "gui/widgets/fitted_button.h"
#include "ui_start_page.h"

namespace vimanam {
namespace {

QString tileDetail(const Setup& setup, const QString& who) {
    QStringList parts{who, rulesTitle(setup.rules),
                      setup.contest.bestOf > 1 ? contestTitle(setup.contest.bestOf) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

}  // namespace

StartPage::StartPage(AppModel& model, QWidget* parent)
    : Page(parent),
      model_(model),
      ui_(std::make_unique<Ui::StartPageForm>()),
      language_(new FittedButton(this)) {
    ui_->setupUi(this);
    ui_->resume->setSprite("cowrie-1");
    ui_->resume->setPrimary(true);
    ui_->learn->setSprite("peacock");
    ui_->twoPlayers->setSprite("coin-gold");
    ui_->againstComputer->setSprite("coin-indigo");
    connect(ui_->resume, &TileButton::clicked, this,
            [this] { emit resumeWanted(QString(unfinished_)); });
    connect(ui_->twoPlayers, &TileButton::clicked, this,
            [this] { model_.start(model_.settings().choiceForFriends()); });
    connect(ui_->againstComputer, &TileButton::clicked, this,
            [this] { model_.start(choiceForTwo(model_.settings().lastChoice(), true)); });
    connect(ui_->usualGame, &QPushButton::clicked, this, &StartPage::usualGameWanted);
    connect(ui_->learn, &TileButton::clicked, this, &StartPage::lessonWanted);
    ui_->learn->setDetail(tr("How to play"));
    ui_->practise->setSprite("crown");
    ui_->practise->setDetail(tr("Find the best move"));
    connect(ui_->practise, &TileButton::clicked, this, &StartPage::practiceWanted);
    connect(ui_->newGame, &QPushButton::clicked, this, &StartPage::newGameWanted);
    connect(ui_->pastGames, &QPushButton::clicked, this, &StartPage::pastGamesWanted);
    connect(ui_->classroom, &QPushButton::clicked, this, [this] {
        setFocus();
        emit classroomWanted();
    });
    QStringList names;
    for (const Language& language : languages) {
        names << language.name;
    }
    language_->setText(names.join(" · "));
    language_->setObjectName("languageButton");
    language_->setProperty("role", "thin");
    language_->setAccessibleName(tr("Language"));
    setTabOrder(ui_->classroom, language_);
    connect(language_, &QAbstractButton::clicked, this, &StartPage::languageWanted);
    connect(&Look::of(this), &Look::changed, this, &StartPage::restyle);
    restyle();
}

StartPage::~StartPage() = default;

void StartPage::restyle() {
    const Look& look = Look::of(this);
    ui_->column->setFixedWidth(look.scaled(410));
    const bool low = height() < look.scaled(610);
    ui_->tagline->setVisible(!low);
    // With the largest text, the buttons need the title's room.
    ui_->title->setVisible(height() >= look.scaled(440));
    ui_->title->setStyleSheet(QString("font: bold %1px 'Noto Serif'; color: %2")
                                  .arg(low ? 36 : look.scaled(64))
                                  .arg(look.theme().accentInk.name()));
    // It lies on the cloth's border, where it takes no room from the games.
    const QSize size(look.scaled(410), look.scaled(34));
    language_->setGeometry(
        QRect(QPoint((width() - size.width()) / 2,
                     height() - pageMargin(height()) -
                         std::max(size.height(), ((height() / 15) + size.height()) / 2)),
              size));
    language_->raise();
    cloth_ = {};
    update();
}

void StartPage::resizeEvent(QResizeEvent* /*event*/) {
    restyle();
}

void StartPage::comeIntoSight() {
    const Controller& controller = model_.controller();
    std::optional<Match> waiting;
    unfinished_.clear();
    if (controller.hasGame() &&
        (!controller.match().state().isOver() || awaitsNextGame(controller.match()))) {
        waiting = controller.match();
    } else if (auto stored = model_.store().latestUnfinished()) {
        unfinished_ = stored->first.path;
        waiting = std::move(stored->second);
    }
    ui_->resume->setVisible(waiting.has_value());
    if (waiting) {
        ui_->resume->setDetail(tileDetail(waiting->setup(), Narrator(*waiting).everyone()));
    }
    const Setup solo = choiceForTwo(model_.settings().lastChoice(), true).setup;
    const Match friends(model_.settings().choiceForFriends().setup);
    ui_->twoPlayers->setDetail(
        tileDetail(solo, areRivals(friends.setup()) ? Narrator(friends).everyone() : QString()));
    ui_->againstComputer->setDetail(tileDetail(solo, playerTitle(solo.seats[1].player)));
    const bool newcomer = !waiting && model_.store().list().empty();
    ui_->learn->setPrimary(newcomer);
    TileButton* const fresh = newcomer ? ui_->learn : ui_->twoPlayers;
    setFocusProxy(waiting ? ui_->resume : fresh);
}

void StartPage::paintEvent(QPaintEvent* /*event*/) {
    const double density = devicePixelRatioF();
    if (cloth_.size() != size() * density) {
        const Look& look = Look::of(this);
        cloth_ = QPixmap(size() * density);
        cloth_.setDevicePixelRatio(density);
        cloth_.fill(look.theme().table);
        QPainter painter(&cloth_);
        painter.setRenderHint(QPainter::Antialiasing);
        const double margin = pageMargin(height());
        const QRectF inside =
            paintCloth(painter, look.theme(), look.sprites(),
                       QRectF(rect()).adjusted(margin, margin, -margin, -margin), height() / 15.0);
        const double band = (inside.width() - ui_->column->width()) / 2;
        const double bird = std::min(band * 0.9, inside.height() * 0.5);
        for (const double side : {-1.0, 1.0}) {
            const QPointF centre = inside.center() + QPointF(side * (inside.width() - band) / 2, 0);
            const QPointF away(0, (inside.height() + bird) / 4);
            look.sprites().draw(painter, "peacock", centre, bird, {0, -side, 1});
            if (!look.theme().plain) {
                look.sprites().draw(painter, "paisley", centre - away, bird * 0.42, {0, -side, 1});
                look.sprites().draw(painter, "sprig", centre + away, bird * 0.42);
            }
        }
    }
    QPainter(this).drawPixmap(0, 0, cloth_);
}

}  // namespace vimanam
