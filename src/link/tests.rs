use super::*;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use std::io::Read;

const SITE: &str = "https://example.org/class/";

fn read(fragment: &str) -> Result<Link, String> {
    Link::read(&format!("{SITE}#{fragment}")).unwrap().map_err(|cause| cause.to_string())
}

fn scene_fragment(body: &str) -> String {
    format!("scene={}", pack(&format!("version = 1\ntitle = 'x'\n{body}")).unwrap())
}

fn script_of(fragment: &str) -> SharedScript {
    let Target::Script(script) = read(fragment).unwrap().target else { panic!("no script") };
    script
}

#[test]
fn the_links_of_version_1_open_and_are_written_the_same() {
    let addresses: Vec<_> = include_str!("../../tests/samples/links-v1.txt").lines().collect();
    let samples = addresses.concat()
        + include_str!("../../tests/samples/pack-links-v1.txt")
        + include_str!("../../tests/samples/hand-in-link-v1.txt");
    for kind in KINDS {
        assert!(samples.contains(&format!("#{kind}=")), "{kind}");
    }
    for address in addresses {
        let link = Link::read(address).unwrap().unwrap();
        let written = link.address(SITE).unwrap();
        match link.target {
            // Another compressor may pack the same text differently.
            Target::Scene(scene, step) => {
                assert_eq!((scene.title.get(Language::English), step), ("Two steps", 1));
                assert_eq!(Link::read(&written).unwrap().unwrap().address(SITE).unwrap(), written);
            }
            Target::Script(script) => {
                let name = "선인장.py".into();
                let text = "quick_print('<b>hi</b>')\n".into();
                let rules = Some(Rules::CactusSingle);
                assert_eq!(script, SharedScript { name, text, rules, start: Default::default() });
                assert_eq!(script_of(written.split_once('#').unwrap().1), script);
            }
            _ => assert_eq!(written, address),
        }
    }
}

#[test]
fn a_link_opens_as_chats_mail_and_web_pages_pass_it_on() {
    for text in [
        "  <https://example.org/class/#lesson=turtle&step=2>\r\n",
        "https://example.org/class/#lesson=tur\r\ntle&amp;step=2",
        "file:///site/index.html?from=mail#lesson=turtle&step=2&utm=1",
        "Open https://example.org/class/#lesson=turtle&step=2.",
        "https://example.org/class/#lesson=turtle&step=2, and then tell me",
        "(see https://example.org/class/#lesson=turtle&step=2)",
        "[the turtle](https://example.org/class/#lesson=turtle&step=2)!",
        "“https://example.org/class/#lesson=turtle&step=2”",
        "'https://example.org/class/#lesson=turtle&step=2'",
        "숙제 #3: https://example.org/class/#lesson=turtle&step=2를 보세요",
        "example.org/class/#lesson=turtle&step=2",
        "_https://example.org/class/#lesson=turtle&step=2_",
        "~https://example.org/class/#lesson=turtle&step=2~",
        "https://example.org/class/#lesson=turtle&step=2/?utm_source=a",
        "https://example.org/class/#lesson=turtle&step=2...see",
        "https://example.org/class/#lesson=turtle&step=2\nThanks\nMina",
        "https://example.org/class/#lesson%3Dturtle%26step%3D2",
        "https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23lesson%3Dturtle%26step%3D2&x=1",
    ] {
        let address = Link::read(text).unwrap().unwrap().address(SITE).unwrap();
        assert_eq!(address, format!("{SITE}#lesson=turtle&step=2"));
    }
}

#[test]
fn a_language_may_name_its_region() {
    for code in ["ko-KR", "ko_KR", "KO"] {
        let link = read(&format!("play=farm&lang={code}")).unwrap();
        assert_eq!(link.language, Some(Language::Korean), "{code}");
    }
}

#[test]
fn a_script_keeps_its_start_though_its_link_is_broken_into_lines_and_signed() {
    let text = format!("def farm(side):\n    quick_print({:?})\n", Vec::from_iter(0..200));
    let start =
        WrittenStart { call: Some("farm(8)".into()), sets: vec!["a='&#'".into(), "b=2".into()] };
    let script = SharedScript { name: "mine.py".into(), text, rules: None, start };
    let link = Link { target: Target::Script(script.clone()), language: None };
    let address = link.address(NO_SITE).unwrap();
    let lines: Vec<_> = address.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    let mail = format!("Hello,\n{}\nRegards\nMina", lines.join("\r\n"));
    let Target::Script(read) = Link::read(&mail).unwrap().unwrap().target else { panic!() };
    assert_eq!(read, script);
}

#[test]
fn a_site_is_read_as_it_is_typed_unless_it_leads_to_this_computer() {
    for (typed, site) in [
        (" example.org/tilefarm/ ", Some("https://example.org/tilefarm/")),
        ("http://10.0.0.7:8048/?log#play=farm", Some("http://10.0.0.7:8048/")),
        ("http://localhost:8048/", None),
        ("127.0.0.1:8048", None),
        ("http://[::1]:8048/", None),
        ("file:///site/index.html", None),
        ("my site", None),
        ("", None),
    ] {
        assert_eq!(public_site(typed).as_deref(), site, "{typed}");
    }
}

#[test]
fn other_text_is_no_link() {
    for text in ["2 2\n4 4 #level=3", "#level=3\n2", "https://example.org/#top", "TF1-ABC", ""] {
        assert!(Link::read(text).is_none(), "{text}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (fragment, cause) in [
        ("play=chess", "chess"),
        ("lesson=turtel", "turtle"),
        ("lesson=turtel\nThanks", "`turtel`"),
        ("lesson=turtle&step=0", "has steps 1 to"),
        ("lesson=turtle&step=99999999999999999999", "has steps 1 to"),
        ("lesson=turtle&lang=tlh", "tlh"),
        ("level=../x", "no such level"),
        ("code=hello", "cut short"),
        ("scene=", "cut short"),
        ("script=%%%", "cut short"),
        (&scene_fragment("[[step]]\nsise = 3"), "sise"),
    ] {
        let problem = read(fragment).unwrap_err();
        assert!(problem.contains(cause), "{fragment}: {problem}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let whole = format!("script={}", pack("a.py\nmove(North)\nmove(East)\n").unwrap());
    for end in "script=".len()..whole.len() {
        assert!(read(&whole[..end]).is_err(), "{}", &whole[..end]);
    }
}

#[test]
fn a_short_link_cannot_unpack_to_more_than_a_file_may_hold() {
    let huge = std::io::repeat(b'#').take(64 << 20);
    let mut packed = Vec::new();
    let mut encoder = flate2::read::ZlibEncoder::new(huge, flate2::Compression::fast());
    encoder.read_to_end(&mut packed).unwrap();
    let problem = read(&format!("script={}", URL_SAFE_NO_PAD.encode(packed))).unwrap_err();
    let too_large = crate::files::text::LoadError::TooLarge.message().to_string();
    assert!(problem.contains(&too_large), "{problem}");
}

#[test]
fn a_link_names_no_local_file() {
    let real = std::path::absolute("assets/scripts/insertion.py").unwrap().display().to_string();
    let step = format!("[[step]]\nsize = 3\nstrategies = ['{real}']\n");
    assert!(read(&scene_fragment(&step)).is_err());

    let with_code = scene_fragment(&format!("{step}[scripts]\n'{real}' = 'move(North)'"));
    let Target::Scene(scene, _) = read(&with_code).unwrap().target else { panic!("no scene") };
    let subject = scene.steps[0].subject.as_ref().unwrap();
    let name = subject.get::<crate::scene::FarmSetup>().unwrap().sorters[0].name();
    assert!(name.starts_with("shared-") && name.ends_with("/insertion.py"), "{name}");
    assert_eq!(name.matches(['/', '\\']).count(), 1, "{name}");

    for (given, kept) in [("../../.bashrc", "bashrc.py"), ("C:\\a.py", "Ca.py"), ("", "shared.py")]
    {
        assert_eq!(
            script_of(&format!("script={}", pack(&format!("{given}\n")).unwrap())).name,
            kept
        );
    }
}

#[test]
fn an_address_stays_inside_the_attribute_that_embeds_it() {
    let html = embedding("https://example.org/\"x#lesson=turtle&step=2");
    assert!(
        html.starts_with("<iframe src=\"https://example.org/&quot;x#lesson=turtle&amp;step=2\" ")
    );
}

#[test]
fn version_1_of_the_links_to_a_pack_opens_whole() {
    let lines = include_str!("../../tests/samples/pack-links-v1.txt").lines();
    let targets = Vec::from_iter(lines.map(|line| Link::read(line).unwrap().unwrap().target));
    let [Target::Pack(pack, _), Target::Level(level), Target::OnMap { pack: key, level: id }] =
        &targets[..]
    else {
        panic!("{targets:?}")
    };
    assert_eq!(pack.file(), Pack::read("", crate::pack::tests::SAMPLE).unwrap().file());
    assert_eq!(level.key(), "sample/깃발");
    assert_eq!((key.as_str(), id.as_deref()), ("sample", Some("깃발")));
}

#[test]
fn a_link_holds_a_packs_solutions_only_if_asked_to() {
    let pack = Arc::new(Pack::read("", crate::pack::tests::SAMPLE).unwrap());
    let has_solutions = |target| {
        let address = Link { target, language: None }.address(NO_SITE).unwrap();
        match Link::read(&address).unwrap().unwrap().target {
            Target::Pack(pack, _) => pack.has_solutions(),
            Target::Level(level) => level.pack().has_solutions(),
            other => panic!("{other:?}"),
        }
    };
    assert!(has_solutions(Target::Pack(pack.clone(), Solutions::Kept)));
    assert!(!has_solutions(Target::Pack(pack.clone(), Solutions::LeftOut)));
    assert!(!has_solutions(Target::Level(pack.level("gather").unwrap())));
}
