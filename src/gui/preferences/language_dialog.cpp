#include "gui/preferences/language_dialog.h"

#include <QLocale>
#include <QPushButton>

#include <string>

#include "app/wording/language.h"
#include "ui_language_dialog.h"

namespace vimanam {

LanguageDialog::LanguageDialog(Settings& settings, QWidget* parent) : Dialog(parent) {
    Ui::LanguageDialogForm form;
    form.setupUi(this);
    finishSetup(520, {.title = form.title, .cancel = form.cancel});
    setFocusProxy(form.cancel);
    int index = 0;
    for (const Language& language : languages) {
        const QString code = QString::fromStdString(std::string(language.code));
        auto* const button = new QPushButton(language.name, this);
        button->setObjectName(code);
        button->setCheckable(true);
        button->setChecked(
            code == languageFor(settings.preferences().language, QLocale::system().uiLanguages()));
        form.languages->addWidget(button, index / 2, index % 2);
        ++index;
        connect(button, &QPushButton::clicked, this, [this, &settings, code] {
            dismiss();
            settings.chooseLanguage(code);
        });
    }
}

}  // namespace vimanam
