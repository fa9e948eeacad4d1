#include "gui/play/log_view.h"

#include <QEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/log_model.h"
#include "gui/input/keys.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

class LogView::Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void forgetWidths() { widths_.clear(); }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const int line = lineHeight(option);
        // A scroll bar may come, so its room is always left out.
        const double room = option.widget->width() - (line * (indent + 0.7));
        return {0, textWidth(option, index) > room ? line * 7 / 4 : line};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRectF row = option.rect;
        if (row.top() < 0 || row.bottom() > option.widget->contentsRect().height()) {
            return;  // Half a line would look like a fault.
        }
        const Look& look = Look::of(option.widget);
        const Theme& theme = look.theme();
        if (option.state.testFlag(QStyle::State_Selected)) {
            drawCard(*painter, row, theme.guideTint, theme.guide, 1);
        }
        const double unit = lineHeight(option);
        look.sprites().drawPiece(*painter,
                                 static_cast<Colour>(index.data(LogModel::ColourRole).toInt()), "",
                                 {row.left() + (unit * 0.55), row.center().y()}, unit * 0.82);
        drawElided(*painter, QRectF(row.left() + unit, row.top(), unit * 1.1, row.height()),
                   index.data(LogModel::ValueRole).toString(), look.font(14, QFont::Bold),
                   theme.ink, Qt::AlignCenter);
        drawFitted(*painter, row.adjusted(unit * indent, 0, 0, 0), index.data().toString(),
                   look.font(13), theme.softInk);
    }

private:
    /// Where the text begins, in line heights.
    static constexpr double indent = 2.15;

    static int lineHeight(const QStyleOptionViewItem& option) {
        return option.fontMetrics.lineSpacing() * 6 / 5;
    }

    /// Each throw lays out every row again, and only the newest row's text can change.
    double textWidth(const QStyleOptionViewItem& option, const QModelIndex& index) const {
        if (const auto known = widths_.constFind(index.row()); known != widths_.constEnd()) {
            return *known;
        }
        const double width = QFontMetricsF(Look::of(option.widget).font(12))
                                 .horizontalAdvance(index.data().toString());
        if (index.row() + 1 < index.model()->rowCount()) {
            widths_.insert(index.row(), width);
        }
        return width;
    }

    mutable QHash<int, double> widths_;
};

LogView::LogView(QWidget* parent) : QListView(parent), delegate_(new Delegate(this)) {
    setItemDelegate(delegate_);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

bool LogView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Up || key == Qt::Key_Down || isEnterKey(key));
        return true;
    }
    return QListView::event(event);
}

void LogView::reset() {
    delegate_->forgetWidths();
    QListView::reset();
}

void LogView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        delegate_->forgetWidths();
    }
    QListView::changeEvent(event);
}

void LogView::markRow(std::optional<int> row) {
    marked_ = row;
    scheduleDelayedItemsLayout();  // The newest row may have got its text, or the view a new width.
    if (row && *row >= 0) {
        setCurrentIndex(model()->index(*row, 0));
        scrollTo(currentIndex());
    } else {
        selectionModel()->clear();
        row ? scrollToTop() : scrollToBottom();
    }
}

void LogView::resizeEvent(QResizeEvent* event) {
    setVerticalScrollBarPolicy(height() < 2 * fontMetrics().lineSpacing() ? Qt::ScrollBarAlwaysOff
                                                                          : Qt::ScrollBarAsNeeded);
    QListView::resizeEvent(event);
    if (model() != nullptr) {
        markRow(marked_);
    }
}

}  // namespace vimanam
