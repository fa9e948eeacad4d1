#include "gui/start/past_games_dialog.h"

#include <QCache>
#include <QPainter>
#include <QStyledItemDelegate>

#include <optional>

#include "gui/board/piece_painter.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "ui_past_games_dialog.h"

namespace vimanam {
namespace {

QPixmap drawThumbnail(const Match& match, const Look& look, QSize size) {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const std::vector<Colour> colours = coloursOf(match.setup());
    paintPosition(painter,
                  {match.rules(), colours, look.theme(), look.sprites(),
                   Viewport(match.rules().board(), picture.rect())},
                  match.state().position);
    painter.end();
    return picture;
}

class PastGameDelegate : public QStyledItemDelegate {
public:
    PastGameDelegate(const PastGamesModel& games, QObject* parent)
        : QStyledItemDelegate(parent), games_(games) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.lineSpacing() * 5};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Look& look = Look::of(option.widget);
        const Theme& theme = look.theme();
        const PastGamesModel::Entry& game = games_.entry(index.row());
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawCard(*painter, option.rect.adjusted(2, 2, -2, -2), theme.guideTint, theme.guide);
        }
        QRect text = option.rect.adjusted(10, 8, -10, -8);
        const QRect frame(text.topLeft(), QSize(text.height() * 7 / 5, text.height()));
        if (game.match) {
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawPixmap(frame, thumbnail(game, look, frame.size() * 2));
            text.setLeft(frame.right() + 14);
        }
        const int line = text.height() * 3 / 10;
        const auto band = [&](int row, int height) {
            return QRect(text.left(), text.top() + (row * line), text.width(), height);
        };
        drawElided(*painter, band(0, line), game.players, look.font(17, QFont::Bold), theme.ink);
        drawElided(*painter, band(1, line), game.details, look.font(14), theme.softInk);
        drawFitted(*painter, band(2, text.height() - (2 * line)), game.result, look.font(15),
                   game.match ? theme.ink : theme.accentInk);
    }

private:
    [[nodiscard]] QPixmap thumbnail(const PastGamesModel::Entry& game, const Look& look,
                                    QSize size) const {
        const QString key = QString("%1 %2 %3 %4")
                                .arg(game.match->cursor())
                                .arg(size.width())
                                .arg(static_cast<int>(look.theme().name))
                                .arg(game.path);
        if (const QPixmap* const known = thumbnails_.object(key)) {
            return *known;
        }
        QPixmap picture = drawThumbnail(*game.match, look, size);
        thumbnails_.insert(key, std::make_unique<QPixmap>(picture).release());
        return picture;
    }

    const PastGamesModel& games_;
    mutable QCache<QString, QPixmap> thumbnails_{40};
};

}  // namespace

PastGamesDialog::PastGamesDialog(AppModel& model, DialogHost* host)
    : Dialog(host),
      model_(model),
      host_(*host),
      ui_(std::make_unique<Ui::PastGamesDialogForm>()),
      games_(model.store()) {
    ui_->setupUi(this);
    ui_->list->setItemDelegate(new PastGameDelegate(games_, this));
    ui_->list->setModel(&games_);
    ui_->list->setCurrentIndex(games_.index(0));
    finishSetup(700, {.title = ui_->title, .accept = ui_->accept, .cancel = ui_->cancel});
    connect(ui_->list, &QListView::doubleClicked, this, &PastGamesDialog::accept);
    connect(ui_->remove, &QPushButton::clicked, this, &PastGamesDialog::askToRemove);
    refresh();
}

PastGamesDialog::~PastGamesDialog() = default;

QSize PastGamesDialog::wantedSize() const {
    return {Dialog::wantedSize().width(),
            Look::of(this).scaled(games_.rowCount({}) > 0 ? 680 : 240)};
}

void PastGamesDialog::refresh() {
    const bool any = games_.rowCount({}) > 0;
    ui_->empty->setVisible(!any);
    for (QWidget* const widget :
         std::initializer_list<QWidget*>{ui_->list, ui_->accept, ui_->remove}) {
        widget->setVisible(any);
    }
    setFocusProxy(any ? static_cast<QWidget*>(ui_->list) : ui_->cancel);
    emit reshaped();
}

void PastGamesDialog::accept() {
    if (const QModelIndex current = ui_->list->currentIndex(); current.isValid()) {
        emit chosen(QString(games_.entry(current.row()).path));
    }
}

void PastGamesDialog::askToRemove() {
    const int row = ui_->list->currentIndex().row();
    if (row >= 0) {
        host_.open<MessageDialog>(MessageDialog::Content{
            tr("Delete this game for good?"), games_.index(row).data().toString(), tr("Delete"),
            [this, row] { remove(row); }});
    }
}

void PastGamesDialog::remove(int row) {
    model_.autosaver().release(QString(games_.entry(row).path));
    if (const std::optional<QString> failure = games_.remove(row)) {
        host_.open<MessageDialog>(MessageDialog::Content{tr("The game was not deleted"), *failure});
        return;
    }
    refresh();
    setFocus();
}

}  // namespace vimanam
