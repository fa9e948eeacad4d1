#pragma once

#include <QWidget>

#include <utility>
#include <vector>

#include "gui/dialogs/dialog.h"

namespace vimanam {

/// Dims a widget and shows dialogs over it, the newest on top. There is no nested event loop.
class DialogHost : public QWidget {
    Q_OBJECT

public:
    explicit DialogHost(QWidget* covered);

    /// Makes a dialog from the arguments, followed by this as its parent, and shows it.
    template <typename Kind, typename... Arguments>
    Kind* open(Arguments&&... arguments) {
        auto* const dialog = new Kind(std::forward<Arguments>(arguments)..., this);
        present(dialog);
        return dialog;
    }
    void dismissAll();
    /// Dismisses the top dialog if it is only a look aside.
    void dismissAside() const;
    /// Null with none.
    [[nodiscard]] Dialog* top() const { return dialogs_.empty() ? nullptr : dialogs_.back(); }
    template <typename Kind>
    [[nodiscard]] bool isOnTop() const {
        return qobject_cast<Kind*>(top()) != nullptr;
    }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Keeps the Tab key inside the top dialog.
    bool focusNextPrevChild(bool next) override;

private:
    void present(Dialog* dialog);
    void remove(Dialog* dialog);
    void arrange();

    QWidget* covered_;
    std::vector<Dialog*> dialogs_;
};

}  // namespace vimanam
