#pragma once

#include <QFrame>

namespace vimanam {

/// A dialog that lies inside the window, on top of the page. A button of its form named "accept"
/// is pressed by Enter and calls accept(); one named "cancel", like Escape, closes it.
class Dialog : public QFrame {
    Q_OBJECT

public:
    explicit Dialog(QWidget* parent);

    /// Takes it off the window and deletes it soon.
    void dismiss();
    /// Whether the game's menus and keys are out of use while it is up.
    [[nodiscard]] virtual bool coversGame() const { return true; }
    /// The size that it would like. It gets no more than the window has.
    [[nodiscard]] virtual QSize wantedSize() const;

signals:
    void dismissed();
    /// wantedSize() is different.
    void reshaped();

protected:
    /// Call once the form is set up. The width is in pixels at the usual size of text.
    void finishSetup(int width);
    virtual void accept() { dismiss(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    int width_ = 0;
    bool gone_ = false;
};

/// Scrolls the area around a widget that has just been shown, so that it is seen from its top.
void scrollIntoSight(QWidget* widget);

}  // namespace vimanam
