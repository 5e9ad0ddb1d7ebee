<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="monuments" tilewidth="64" tileheight="64" tilecount="320" columns="32">
 <image source="monuments.png" width="2048" height="640" />
 <tile id="0">
  <properties>
   <property name="stamp" value="rosette" />
  </properties>
 </tile>
 <tile id="8" type="low cover">
  <properties>
   <property name="stamp" value="fountain" />
  </properties>
 </tile>
 <tile id="9" type="low cover" />
 <tile id="10" type="low cover" />
 <tile id="11" type="low cover" />
 <tile id="13" type="wall">
  <properties>
   <property name="stamp" value="great statue" />
  </properties>
 </tile>
 <tile id="14" type="wall" />
 <tile id="15" type="wall" />
 <tile id="17" type="wall">
  <properties>
   <property name="stamp" value="statue" />
  </properties>
 </tile>
 <tile id="18" type="wall" />
 <tile id="20" type="low cover">
  <properties>
   <property name="stamp" value="well" />
  </properties>
 </tile>
 <tile id="21" type="low cover" />
 <tile id="23" type="wall">
  <properties>
   <property name="stamp" value="column" />
  </properties>
 </tile>
 <tile id="25" type="low cover">
  <properties>
   <property name="stamp" value="trough" />
  </properties>
 </tile>
 <tile id="26" type="low cover" />
 <tile id="27" type="low cover">
  <properties>
   <property name="stamp" value="brazier" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="lantern north" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="lantern east" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="lantern south" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="lantern west" />
  </properties>
 </tile>
 <tile id="40" type="low cover" />
 <tile id="41" type="low cover" />
 <tile id="42" type="low cover" />
 <tile id="43" type="low cover" />
 <tile id="45" type="wall" />
 <tile id="46" type="wall" />
 <tile id="47" type="wall" />
 <tile id="49" type="wall" />
 <tile id="50" type="wall" />
 <tile id="52" type="low cover" />
 <tile id="53" type="low cover" />
 <tile id="72" type="low cover" />
 <tile id="73" type="low cover" />
 <tile id="74" type="low cover" />
 <tile id="75" type="low cover" />
 <tile id="77" type="wall" />
 <tile id="78" type="wall" />
 <tile id="79" type="wall" />
 <tile id="87">
  <properties>
   <property name="stamp" value="compass" />
  </properties>
 </tile>
 <tile id="104" type="low cover" />
 <tile id="105" type="low cover" />
 <tile id="106" type="low cover" />
 <tile id="107" type="low cover" />
</tileset>
