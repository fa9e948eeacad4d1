#include "gui/lab/tally_table.h"

#include <QHeaderView>
#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <algorithm>

#include "app/lab/tally_model.h"
#include "app/wording/names.h"
#include "gui/input/keys.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "gui/widgets/text_limit.h"

namespace vimanam {
namespace {

bool beginsName(const QString& typed) {
    return !typed.isEmpty() && (typed.front().isLetter() || typed.front().isHighSurrogate());
}

class TallyDelegate : public QStyledItemDelegate {
public:
    explicit TallyDelegate(TallyTable* table) : QStyledItemDelegate(table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        QLineEdit* const editor =
            index.column() == 0 ? new QLineEdit(parent) : newCountEditor(parent);
        editor->setProperty("role", "cell");
        if (index.column() == 0) {
            limitText(*editor, nameRefusal);
        }
        connect(editor, &QLineEdit::textEdited, table_,
                [model = table_->model(), cell = QPersistentModelIndex(index)](
                    const QString& text) { model->setData(cell, text); });
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        // What is typed comes back from the model, and must not move the caret.
        if (!static_cast<QLineEdit*>(editor)->isModified()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override {
        // The model has had every key already.
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Look& look = Look::of(table_);
        const Theme& theme = look.theme();
        const bool isTotal = index.column() == index.model()->columnCount() - 1;
        const bool flagged = isTotal && index.data(TallyModel::doubtfulRole).toBool();
        const bool standsIn = index.data(Qt::EditRole).toString().isEmpty();
        painter->save();
        if (isTotal) {
            painter->fillRect(option.rect, flagged ? theme.accent : theme.quiet);
        } else if (index.row() == table_->currentIndex().row()) {
            painter->fillRect(option.rect, theme.guideTint);
        }
        if (index == table_->currentIndex() && table_->hasFocus()) {
            drawCard(*painter, option.rect, Qt::transparent, theme.guide, 3);
        }
        const QColor ink = standsIn ? theme.softInk : theme.ink;
        drawElided(*painter, option.rect.adjusted(6, 0, -6, 0), index.data().toString(),
                   look.font(15, flagged ? QFont::Bold : QFont::Normal),
                   flagged ? theme.onAccent : ink,
                   index.column() == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        painter->restore();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (table_->takeLetter(static_cast<QKeyEvent*>(event)->text())) {
                return true;
            }
            if (isEnterKey(key) || (key == Qt::Key_Space && table_->currentIndex().column() > 0)) {
                emit closeEditor(static_cast<QWidget*>(watched), EditNextItem);
                return true;
            }
        }
        return QStyledItemDelegate::eventFilter(watched, event);
    }

private:
    TallyTable* table_;
};

/// Headings that wrap and shrink in a narrow column, where Qt's would lose the number at one end.
class FittedHeader : public QHeaderView {
public:
    explicit FittedHeader(QWidget* table) : QHeaderView(Qt::Horizontal, table) {}

    void fitHeight() {
        int lines = 1;
        for (int section = 0; section < count(); ++section) {
            if (QFontMetrics(type()).horizontalAdvance(heading(section)) >
                sectionSize(section) - (2 * margin)) {
                lines = 2;
            }
        }
        setFixedHeight((lines * QFontMetrics(type()).lineSpacing()) + 8);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        drawFitted(*painter, box.adjusted(margin, 0, -margin, 0), heading(section), type(),
                   Look::of(this).theme().ink, Qt::AlignCenter);
    }

private:
    static constexpr int margin = 6;

    [[nodiscard]] QFont type() const { return Look::of(this).font(15); }
    [[nodiscard]] QString heading(int section) const {
        return model()->headerData(section, Qt::Horizontal).toString();
    }
};

}  // namespace

QLineEdit* newCountEditor(QWidget* parent) {
    auto* const editor = new QLineEdit(parent);
    editor->setAlignment(Qt::AlignCenter);
    editor->setInputMethodHints(Qt::ImhDigitsOnly);
    editor->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\p{Nd}{0,5})"), editor));
    return editor;
}

TallyTable::TallyTable(QWidget* parent) : QTableView(parent) {
    setItemDelegate(new TallyDelegate(this));
    setHorizontalHeader(new FittedHeader(this));
    setSelectionMode(NoSelection);
    setEditTriggers(AnyKeyPressed | DoubleClicked | EditKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setStretchLastSection(true);
    connect(&Look::of(this), &Look::changed, this, &TallyTable::sizeSections);
}

void TallyTable::setModel(QAbstractItemModel* model) {
    QTableView::setModel(model);
    connect(model, &QAbstractItemModel::modelReset, this, &TallyTable::sizeSections);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, viewport(),
            qOverload<>(&QWidget::update));
}

void TallyTable::goToGroup(int row) {
    setCurrentIndex(model()->index(std::min(row, model()->rowCount() - 1), 1));
}

bool TallyTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* const press = static_cast<QKeyEvent*>(event);
        event->setAccepted(
            press->key() < Qt::Key_Escape &&
            !press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier));
        return true;
    }
    return QTableView::event(event);
}

QModelIndex TallyTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex now = currentIndex();
    if (action == MoveNext && now.column() >= model()->columnCount() - 2) {
        return now.row() + 1 < model()->rowCount() ? now.sibling(now.row() + 1, 1) : now;
    }
    if (action == MovePrevious && now.column() == 0) {
        return now.row() > 0 ? now.sibling(now.row() - 1, model()->columnCount() - 2) : now;
    }
    return QTableView::moveCursor(action, modifiers);
}

void TallyTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    // The next cell gets no editor until a key is typed, so that arrows and pasting still work.
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint == QAbstractItemDelegate::EditNextItem) {
        setCurrentIndex(moveCursor(MoveNext, {}));
    } else if (hint == QAbstractItemDelegate::EditPreviousItem) {
        setCurrentIndex(moveCursor(MovePrevious, {}));
    }
}

void TallyTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (isEnterKey(key) || key == Qt::Key_Space) {
        setCurrentIndex(moveCursor(MoveNext, {}));
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        model()->setData(currentIndex(), QString());
    } else if (key == Qt::Key_Escape) {
        setTabKeyNavigation(false);
        focusNextChild();
        setTabKeyNavigation(true);
    } else if (!takeLetter(event->text())) {
        QTableView::keyPressEvent(event);
    }
}

void TallyTable::inputMethodEvent(QInputMethodEvent* event) {
    if (currentIndex().column() == 1 &&
        beginsName(event->preeditString() + event->commitString())) {
        setCurrentIndex(currentIndex().siblingAtColumn(0));
    }
    QTableView::inputMethodEvent(event);
}

bool TallyTable::takeLetter(const QString& typed) {
    const QModelIndex now = currentIndex();
    if (now.column() <= 0 || !beginsName(typed)) {
        return false;
    }
    const auto textAt = [&now](int column) {
        return now.siblingAtColumn(column).data(Qt::EditRole).toString();
    };
    // A name such as "7B" or "4 Stars" has begun as the first count.
    bool isUnbegun = textAt(0).isEmpty() && now.column() <= 2;
    for (int column = 2; column < model()->columnCount() - 1; ++column) {
        isUnbegun = isUnbegun && textAt(column).isEmpty();
    }
    if (!isUnbegun && (now.column() != 1 || state() == EditingState)) {
        QToolTip::showText(viewport()->mapToGlobal(visualRect(now).bottomLeft()),
                           tr("Type a number here. The name goes in the first column."), this);
        return true;
    }
    const QString begun = isUnbegun ? textAt(1) + (now.column() == 2 ? " " : "") : QString();
    const QModelIndex name = now.siblingAtColumn(0);
    setCurrentIndex(name);
    if (isUnbegun) {
        model()->setData(now.siblingAtColumn(1), QString());
    }
    model()->setData(name, begun + typed);
    edit(name);
    if (auto* const editor = qobject_cast<QLineEdit*>(indexWidget(name))) {
        editor->end(false);
        editor->setModified(true);
    }
    return true;
}

void TallyTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    sizeSections();
}

void TallyTable::sizeSections() {
    if (model() == nullptr) {
        return;
    }
    const int counts = model()->columnCount() - 2;
    const int width = viewport()->width();
    verticalHeader()->setDefaultSectionSize(std::max(44, Look::of(this).scaled(31)));
    setColumnWidth(0, width * 22 / 100);
    for (int column = 1; column <= counts; ++column) {
        setColumnWidth(column, width * 56 / 100 / counts);
    }
    setColumnWidth(counts + 1, 0);
    static_cast<FittedHeader*>(horizontalHeader())->fitHeight();
}

}  // namespace vimanam
