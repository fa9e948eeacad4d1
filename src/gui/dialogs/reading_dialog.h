#pragma once

#include <QStringList>

#include <functional>
#include <memory>

#include "gui/dialogs/dialog.h"

class QGridLayout;
class QLabel;

namespace Ui {
class ReadingDialogForm;
}

namespace vimanam {

/// A page to read, which scrolls. Its text is plain, and it owns the widgets that it is given.
class ReadingDialog : public Dialog {
    Q_OBJECT

public:
    /// `write` fills the page from the top down.
    ReadingDialog(const QString& title, int width, const std::function<void(ReadingDialog&)>& write,
                  QWidget* parent);
    ~ReadingDialog() override;

    [[nodiscard]] bool isAside() const override { return true; }

    void addHeading(const QString& text);
    void addText(const QString& text);
    void addSmallPrint(const QString& text);
    void addWidget(QWidget* widget);
    /// A picture with a heading and paragraphs beside it.
    void addIllustrated(QWidget* picture, const QString& heading, const QStringList& paragraphs);
    /// An empty table for the caller to fill.
    [[nodiscard]] QGridLayout& addTable();
    /// A button beside the one that closes the page.
    void addOffer(const QString& text, const std::function<void()>& accept);

    /// Text that wraps, in a role of the style sheet.
    [[nodiscard]] static QLabel* label(const QString& text, const char* role = "");

private:
    void addScrollingKeys();
    /// By most of a page, so that the last lines stay in sight.
    void turn(int direction);
    void turnBack() { turn(-1); }
    void turnOn() { turn(1); }
    void offerTurns();

    std::unique_ptr<Ui::ReadingDialogForm> ui_;
};

}  // namespace vimanam
