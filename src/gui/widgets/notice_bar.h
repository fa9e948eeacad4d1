#pragma once

#include <QFrame>

#include <cstdint>
#include <functional>
#include <map>

class QLabel;
class QPushButton;

namespace vimanam {

/// A line above the board for news that must not interrupt play. It shows the weightiest notice
/// until that is answered or withdrawn.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    /// The weightiest first.
    enum class Topic : std::uint8_t { Saved, SaveFailed, Opened, ShutOut };

    struct Notice {
        QString text;
        /// An offer beside the button that puts the notice away. It may be empty.
        QString offer;
        std::function<void()> accept;
    };

    explicit NoticeBar(QWidget* parent);

    void post(Topic topic, Notice notice);
    void withdraw(Topic topic);

private:
    void refresh();
    void answer(bool accepted);

    std::map<Topic, Notice> notices_;
    QLabel* text_;
    QPushButton* offer_;
    QPushButton* dismiss_;
};

}  // namespace vimanam
