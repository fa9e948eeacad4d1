#include "gui/widgets/notice_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace vimanam {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent),
      text_(new QLabel(this)),
      offer_(new QPushButton(this)),
      dismiss_(new QPushButton(this)) {
    setProperty("role", "notice");
    text_->setObjectName("noticeText");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setMinimumWidth(1);
    offer_->setObjectName("noticeOffer");
    offer_->setProperty("role", "primary");
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins(14, 5, 5, 5);
    row->addWidget(text_, 1);
    for (QPushButton* const button : {offer_, dismiss_}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] { answer(button == offer_); });
    }
    hide();
}

void NoticeBar::post(Topic topic, Notice notice) {
    notices_[topic] = std::move(notice);
    refresh();
}

void NoticeBar::withdraw(Topic topic) {
    notices_.erase(topic);
    refresh();
}

void NoticeBar::refresh() {
    if (!notices_.empty()) {
        const Notice& notice = notices_.begin()->second;
        text_->setText(notice.text);
        offer_->setText(notice.offer);
        offer_->setVisible(!notice.offer.isEmpty());
        dismiss_->setText(notice.offer.isEmpty() ? tr("OK") : tr("Play on"));
    } else if (isAncestorOf(window()->focusWidget())) {
        window()->focusWidget()->clearFocus();
    }
    setVisible(!notices_.empty());
}

void NoticeBar::answer(bool accepted) {
    if (notices_.empty()) {
        return;
    }
    const std::function<void()> accept = notices_.begin()->second.accept;
    withdraw(notices_.begin()->first);
    if (accepted) {
        accept();
    }
}

}  // namespace vimanam
