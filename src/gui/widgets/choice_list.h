#pragma once

#include <QAbstractButton>

#include <optional>
#include <vector>

#include "gui/play/prompt.h"

namespace vimanam {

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
    void setHighlighted(std::optional<int> number);
    /// The numbers of the choices, in the order shown.
    [[nodiscard]] std::vector<int> numbers() const;
    /// Returns whether there is such a choice.
    bool pick(int number);

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

signals:
    void pointed(std::optional<int> number);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int rowHeight() const;
    void arrange();

    /// They are kept and reused, since a button may be in the middle of its own click.
    std::vector<ChoiceButton*> buttons_;
    int count_ = 0;
};

}  // namespace vimanam
