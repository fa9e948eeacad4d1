#pragma once

#include <QObject>

#include "app/lab/class_book.h"
#include "gui/lab/figure.h"
#include "gui/navigation/navigator.h"

namespace vimanam {

class ClassesDialog;
class NoticeBar;

/// The lab's dealings with files and the clipboard, and what it tells the teacher about them.
class ClassFiles : public QObject {
    Q_OBJECT

public:
    ClassFiles(Navigator& navigator, ClassBook& book, NoticeBar& notices);

    void showClasses();

    void paste();
    void chooseSheet();
    void openSheet(const QString& path);
    void exportTallies();
    void exportPicture(const QString& title, const QString& caption, const Drawing& drawing);

private:
    void openClass(const QString& path);
    void deleteClass(const QString& path, ClassesDialog& dialog);
    /// Does it at once if the class is saved, and otherwise asks first.
    void leaveClass(const std::function<void()>& leave);
    void preview(const QString& failureTitle, const std::function<Spreadsheet()>& read);

    [[nodiscard]] QString suggestedName(const QString& subject) const;

    Navigator& navigator_;
    ClassBook& book_;
    NoticeBar& notices_;
};

}  // namespace vimanam
