use super::*;

fn names(list: impl AsRef<[u8]>) -> String {
    let preview = read_class_list(list.as_ref(), &Layout::default()).unwrap();
    preview.names.into_iter().map(|it| it.name).collect::<Vec<_>>().join("|")
}

fn refusal(list: impl AsRef<[u8]>) -> String {
    read_class_list(list.as_ref(), &Layout::default()).unwrap_err().to_string()
}

#[test]
fn one_class_is_read_the_same_in_every_form() {
    for list in [
        "Ann Lee\nJosé O'Neil\nBo van Dam",
        "\u{feff}\r\n  Ann  Lee \r\n\r\nJosé\u{a0}O'Neil\r\nBo van Dam\r\n",
        "Ann Lee\rJosé O'Neil\rBo van Dam",
        "Class 7B:\n1. Ann Lee\n2) José O'Neil\n- Bo van Dam",
        "Ann Lee, José O'Neil, Bo van Dam",
        "Lee, Ann <a@x.org>; O'Neil, José <j@x.org>; van Dam, Bo <b@x.org>",
        "Lee, Ann\nO'Neil, José\nvan Dam, Bo",
        "Ann Lee\nO'Neil, José\nBo van Dam",
        "\"Lee, Ann\"\n\"O'Neil, José\"\n\"van Dam, Bo\"",
        "Name\nLee, Ann\nO'Neil, José\nvan Dam, Bo",
        "Surname, Given\nLee, Ann\nO'Neil, José\nvan Dam, Bo",
        "Group, Name\n7B, \"Lee, Ann\"\n7B, \"O'Neil, José\"\n7B, Bo van Dam",
        "\"Lee, Ann\", Red\n\"O'Neil, José\", Red\n\"van Dam, Bo\", Red",
        "Ann\tLee\nJosé\tO'Neil\nBo\tvan Dam",
        "1\tF\tAnn Lee\t7B\n2\tM\tJosé O'Neil\t7B\n3\tM\tBo van Dam\t7B",
        "Red,Ann,Lee,a@x.org\nRed,José,O'Neil,j@x.org\nRed,Bo,van Dam,b@x.org",
        "ID,Student Name,Teacher name\n1,\"Lee, Ann\",X\n2,\"O'Neil, José\",X\n3,\"van Dam, Bo\",X",
        "Last Name,First Name,Email\nLee,Ann,a@x.org\nO'Neil,José,\nvan Dam,Bo,b@x.org\n,,\n",
        "sep=;\nName;Vorname;Note\nLee;Ann;1,5\nO'Neil;José;2,0\nvan Dam;Bo;1,0",
        "Nom;Prénom\nLee;Ann\nO'Neil;José\nvan Dam;Bo",
        "Apellidos;Nombre\nLee;Ann\nO'Neil;José\nvan Dam;Bo",
        "Lee, Ann;7B\nO'Neil, José;7B\nvan Dam, Bo;7B",
        "Register, autumn,,\n,,\n,Pupil's name,Mark\n,Ann Lee,3\n,José O'Neil,4\n\
         ,Pupil's name,Mark\n,Bo van Dam,5\n,Total,12",
    ] {
        assert_eq!(names(list), "Ann Lee|José O'Neil|Bo van Dam", "{list:?}");
    }
}

#[test]
fn a_spreadsheets_encodings_are_read() {
    let list = "Name\r\nJosé Muñoz\r\nZoë Müller\r\n";
    let utf_16: Vec<_> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<_> = list.chars().map(|c| c as u8).collect();
    assert_eq!([names(utf_16), names(windows)], ["José Muñoz|Zoë Müller"; 2]);
}

#[test]
fn short_lists_and_odd_names_are_kept() {
    assert_eq!(names("Ann"), "Ann");
    assert_eq!(names("Lee, Ann"), "Ann Lee");
    assert_eq!(names("Ann, Bo, Cy"), "Ann|Bo|Cy");
    assert_eq!(names("Pupil 1\nPupil 2"), "Pupil 1|Pupil 2");
    assert_eq!(names("Julia,Child\nGary,Player"), "Julia Child|Gary Player");
    assert_eq!(names("姓名\n李明\n王芳"), "李明|王芳");
    assert_eq!(names("Ann \"Annie\" Lee\n=Bo"), "Ann \"Annie\" Lee|=Bo");
    assert_eq!(names("\"Ann Lee\nBo Dam\nCy Fox"), "Ann Lee|Bo Dam|Cy Fox");
}

#[test]
fn long_and_repeated_names_are_changed_and_the_change_is_shown() {
    let list = "Name\nSam Hill\nsam hill\nMaría Fernanda Rodríguez Castellanos\nDeleted player\n42";
    let preview = read_class_list(list.as_bytes(), &Layout::default()).unwrap();
    let read: Vec<_> =
        preview.names.iter().map(|it| (&*it.name, it.changed_from.is_some())).collect();
    assert_eq!(read, [("Sam Hill", false), ("sam hill 2", true), ("María Fernanda R. C.", true)]);
    assert_eq!(preview.skipped, ["Name", "Deleted player", "42"]);
}

#[test]
fn the_host_can_name_the_columns() {
    let read = |columns| read_class_list(b"Lee,Ann,7B\nDam,Bo,7B", &Layout { columns });
    let guess = read(vec![]).unwrap();
    assert_eq!((guess.columns.join("|"), guess.used_columns), ("Lee|Ann|7B".into(), vec![1, 2]));
    assert_eq!(read(vec![2, 1]).unwrap().names[1].name, "Bo Dam");
    assert_eq!(read(vec![4]).unwrap_err().to_string(), "There is no column 4. This list has 3.");
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    assert!(refusal(b"PK\x03\x04\x14\0\0\0").contains("Save it as CSV"));
    assert!(refusal(" \n,,\n").contains("No names"));
    assert!(refusal("Name,Class,Mark\n").contains("No names"));
    assert!(refusal("Sam\n".repeat(1_001)).contains("1000 names"));
    assert!(refusal("x".repeat(1_000_001)).contains("1000000 bytes"));
}
