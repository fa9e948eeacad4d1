#pragma once

#include <QAbstractButton>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace vimanam {

/// What one numbered button says.
struct Choice {
    /// What its badge shows, and the key that picks it if it is one digit.
    int number = 0;
    QString text;
    /// For when there is no room for the text.
    QString brief;
    /// A figure at its end, such as a chance to win.
    QString figure;
    std::string sprite;
    /// What the board shows of it, for someone who cannot see the board.
    QString spoken;
};

class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit ChoiceButton(QWidget* parent);

    [[nodiscard]] const Choice& choice() const { return choice_; }
    void setChoice(Choice choice);
    void setHighlighted(bool highlighted);

signals:
    /// The pointer or the keyboard's focus has come, or the pointer has gone.
    void pointed(bool here);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Choice choice_;
    bool highlighted_ = false;
};

/// Numbered buttons in as few columns as its height allows, so that all are always in sight.
class ChoiceList : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceList(QWidget* parent = nullptr);

    void setChoices(const std::vector<Choice>& choices);
    /// Plain text that takes the room while there are no choices, under a `call` that is as large
    /// as it can be. Either may be empty.
    void setPlaceholder(const QString& call, const QString& text);
    void setHighlighted(std::optional<int> number);
    /// The numbers of the choices, in the order shown.
    [[nodiscard]] std::vector<int> numbers() const;
    /// The number of the choice that has the focus.
    [[nodiscard]] std::optional<int> focused() const;
    /// Gives the focus to the first choice, or to the one after that which has it. There must be
    /// one.
    void focusNext();

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void pointed(std::optional<int> number);
    void picked(int number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Minus one if no button has the focus.
    [[nodiscard]] int focusedIndex() const;
    [[nodiscard]] int rowHeight() const;
    void arrange();

    /// They are kept and reused, since a button may be in the middle of its own click.
    std::vector<ChoiceButton*> buttons_;
    int count_ = 0;
    QString placeholder_;
    QString call_;
};

}  // namespace vimanam
