#include "gui/sound/audio_sink.h"

#if defined(VIMANAM_QT_MULTIMEDIA)
#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QScopeGuard>
#elif defined(VIMANAM_MINIAUDIO)
#include <miniaudio.h>
#endif

namespace vimanam {

#if defined(VIMANAM_QT_MULTIMEDIA)

std::unique_ptr<QObject> openAudioSink(Mixer& mixer) {
    // Empty lists, or newer Qt tries each video driver and prints what it misses.
    qputenv("QT_FFMPEG_DECODING_HW_DEVICE_TYPES", ",");
    qputenv("QT_FFMPEG_ENCODING_HW_DEVICE_TYPES", ",");
    // Qt warns of a missing sound server, which is no fault in a game.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return nullptr;
    }
    constexpr qint64 bufferMicroseconds = 100'000;
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto sink = std::make_unique<QAudioSink>(device, format);
    sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    sink->start(&mixer);
    return sink->error() == QAudio::NoError ? std::move(sink) : nullptr;
}

#elif defined(VIMANAM_MINIAUDIO)

namespace {

class MiniaudioSink : public QObject {
public:
    /// Harmless for a device that failed to open.
    ~MiniaudioSink() override { ma_device_uninit(&device_); }

    bool start(Mixer& mixer) {
        ma_device_config config = ma_device_config_init(ma_device_type_playback);
        config.sampleRate = samplesPerSecond;
        config.playback.channels = 1;
        config.playback.format = ma_format_s16;
        config.pUserData = &mixer;
        config.dataCallback = [](ma_device* device, void* output, const void*, ma_uint32 samples) {
            static_cast<Mixer*>(device->pUserData)
                ->read(static_cast<char*>(output), samples * qint64{sizeof(qint16)});
        };
        return ma_device_init(nullptr, &config, &device_) == MA_SUCCESS &&
               ma_device_start(&device_) == MA_SUCCESS;
    }

private:
    ma_device device_{};
};

}  // namespace

std::unique_ptr<QObject> openAudioSink(Mixer& mixer) {
    auto sink = std::make_unique<MiniaudioSink>();
    return sink->start(mixer) ? std::move(sink) : nullptr;
}

#else

std::unique_ptr<QObject> openAudioSink(Mixer& /*mixer*/) {
    return nullptr;
}

#endif

}  // namespace vimanam
