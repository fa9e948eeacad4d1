#pragma once

#include <QString>
#include <QToolBar>
#include <QWidget>

#include "app/lab/lesson_run.h"
class QHBoxLayout;

namespace vimanam {

class FittedLabel;

/// The thin strip under a lesson: its step, the minutes, and buttons that do what a clicker does.
class LessonStrip : public QToolBar {
    Q_OBJECT

public:
    explicit LessonStrip(QWidget* parent);

    void follow(const LessonRun& run);

signals:
    void backWanted();
    void forwardWanted();
    void leaveWanted();

private:
    void addButton(const char* name, const QString& text, void (LessonStrip::*wanted)());

    QHBoxLayout* row_;
    FittedLabel* step_;
    FittedLabel* minutes_;
};

}  // namespace vimanam
