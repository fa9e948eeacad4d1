#include "gui/practise/practise_feature.h"

#include "gui/practise/practise_page.h"

namespace vimanam {

PractiseFeature::PractiseFeature(Navigator& navigator, AppModel& model)
    : Feature(navigator), model_(model) {
    commands_.practise = add({"practise", tr("Pra&ctise")}, this, &PractiseFeature::practise);
}

PractisePage& PractiseFeature::show() {
    const bool isNew = navigator().find<PractisePage>() == nullptr;
    auto& page = navigator().page<PractisePage>(model_);
    if (isNew) {
        connect(&page, &PractisePage::left, this,
                [this] { cameFromGame_ ? navigator().goBack() : navigator().showStart(); });
    }
    if (!navigator().isShowing<PractisePage>()) {
        cameFromGame_ = navigator().isAtGame();
    }
    navigator().show(page);
    return page;
}

void PractiseFeature::practise() {
    Practice& practice = show().practice();
    practice.beginOwnMistakes();
    if (!practice.damage().isEmpty()) {
        navigator().showMessage(tr("Your practice cannot be read"), practice.damage());
    }
}

void PractiseFeature::tryAgain(const Exercise& exercise) {
    show().practice().beginOne(exercise);
}

void PractiseFeature::refresh() {
    if (auto* const made = navigator().find<PractisePage>();
        made != nullptr && !navigator().isShowing<PractisePage>()) {
        made->practice().stop();
    }
}

}  // namespace vimanam
