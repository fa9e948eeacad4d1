#pragma once

#include <QWidget>

namespace vimanam {

class Figure;

/// One part of the lesson.
class LabStep : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// On its button.
    [[nodiscard]] virtual QString name() const = 0;
    /// At the head of the page.
    [[nodiscard]] virtual QString question() const = 0;
    /// What to do, or what we found.
    [[nodiscard]] virtual QString caption() const = 0;
    [[nodiscard]] virtual const Figure& figure() const = 0;

    /// What a clicker does. Each returns false if the step has nothing more to show or to hide.
    virtual bool advance() { return false; }
    virtual bool retreat() { return false; }
};

}  // namespace vimanam
