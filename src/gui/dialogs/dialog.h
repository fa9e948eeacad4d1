#pragma once

#include <QFrame>

class QAbstractButton;
class QLabel;
class QScrollArea;

namespace vimanam {

/// A dialog that lies inside the window, on top of the page.
class Dialog : public QFrame {
    Q_OBJECT

public:
    explicit Dialog(QWidget* parent);

    /// Takes it off the window and deletes it soon.
    void dismiss();
    /// Whether the game's menus and keys are out of use while it is up.
    [[nodiscard]] virtual bool coversGame() const { return true; }
    /// Whether it is only a look aside, such as a page of Help, which the next such one replaces.
    [[nodiscard]] virtual bool isAside() const { return false; }
    /// Whether it hangs from the top of the window, so that its head stays put as its height
    /// changes.
    [[nodiscard]] virtual bool hangsFromTop() const { return false; }
    /// The size that it would like. It gets no more than the window has.
    [[nodiscard]] virtual QSize wantedSize() const;

signals:
    void dismissed();
    /// wantedSize() is different.
    void reshaped();

protected:
    /// What this class works with of a dialog's form. All but the title may be null.
    struct Parts {
        const QLabel* title = nullptr;
        QAbstractButton* accept = nullptr;
        QAbstractButton* cancel = nullptr;
        /// The dialog grows, if it can, until this has nothing to scroll.
        const QScrollArea* scroll = nullptr;
    };

    /// Call once the form is set up. The width is in pixels at the usual size of text, and grows
    /// if a language's buttons need more.
    void finishSetup(int width, const Parts& parts);
    /// What the accepting button does.
    virtual void accept() { dismiss(); }
    /// What Escape and the cancelling button do.
    virtual void cancel() { dismiss(); }
    /// What Enter does, unless a button has the focus. It presses the accepting button.
    virtual void confirm();
    [[nodiscard]] const Parts& parts() const { return parts_; }

private:
    Parts parts_;
    int width_ = 0;
    bool gone_ = false;
};

/// Scrolls the area around a widget that has just been shown, so that it is seen from its top.
void scrollIntoSight(QWidget* widget);

}  // namespace vimanam
