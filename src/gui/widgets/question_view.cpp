#include "gui/widgets/question_view.h"

#include <QFont>
#include <QScrollBar>
#include <QSizeF>
#include <QSizePolicy>
#include <QVBoxLayout>

#include "app/wording/sentences.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

constexpr int answerGap = 12;

}  // namespace

QuestionView::QuestionView(QWidget* parent)
    : QScrollArea(parent), question_(new QLabel), answer_(new QLabel) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("The question"));
    setWidget(new QWidget);
    auto* const column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->setSpacing(answerGap);
    question_->setObjectName("question");
    answer_->setObjectName("answer");
    answer_->setProperty("role", "reply");
    for (QLabel* const label : {question_, answer_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->addWidget(label);
    }
    column->addStretch();
    QScrollBar* const bar = verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this,
            [this, bar] { bar->setValue(isAnswerShown() ? bar->maximum() : 0); });
    connect(&Look::of(this), &Look::changed, this, &QuestionView::fit);
}

void QuestionView::ask(const QString& question, const QString& answer) {
    question_->setText(question);
    answerText_ = answer;
    setAnswerShown(false);
    fit();
}

void QuestionView::setAnswerShown(bool shown) {
    answer_->setText(shown ? answerText_ : QString());
    setAccessibleDescription(sentences({question_->text(), answer_->text()}));
}

void QuestionView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fit();
}

void QuestionView::fit() {
    const Look& look = Look::of(this);
    // The frame's own size, since the viewport's follows the scroll bar, which follows the type.
    const QSizeF room = size() - QSize(16, answerGap + 8);
    const int pixels = fittedFont(look.font(36, QFont::Bold),
                                  question_->text() + '\n' + answerText_, room, look.scaled(15))
                           .pixelSize();
    const QString style = QString("QLabel { font-size: %1px; font-weight: bold }").arg(pixels);
    if (widget()->styleSheet() != style) {
        widget()->setStyleSheet(style);
    }
}

}  // namespace vimanam
